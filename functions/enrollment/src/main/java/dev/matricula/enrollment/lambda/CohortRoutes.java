package dev.matricula.enrollment.lambda;

import com.google.gson.JsonObject;
import dev.matricula.enrollment.actions.CancelCohort;
import dev.matricula.enrollment.actions.PutCohort;
import dev.matricula.enrollment.domain.Cohort;
import dev.matricula.enrollment.domain.Terms;
import dev.matricula.enrollment.store.Cohorts;
import dev.matricula.shared.http.Caller;
import dev.matricula.shared.http.Page;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.http.Request;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.value.CohortId;
import dev.matricula.shared.value.Refusal;
import dev.matricula.shared.work.Work;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Cohorts over HTTP. Their revision is their ETag. */
final class CohortRoutes {
  private static final List<String> READ_ONLY = List.of("cohort_id", "cancelled");
  private static final String PRIVATE = "classroom_url";

  private CohortRoutes() {}

  static Reply list(Work work, Request request) {
    boolean staff = isStaff(request);
    return Reply.ok(
        Page.read(
            work,
            request,
            Cohorts.LISTING,
            Cohorts.ALL,
            page ->
                work
                    .findAll(
                        Cohorts.KIND,
                        page.stream().map(each -> Cohorts.key(each.cohortId())).toList())
                    .stream()
                    .map(each -> view(each, staff))
                    .toList()));
  }

  static Reply show(Work work, Request request) {
    return reply(200, Cohorts.get(work, request.cohortId()), isStaff(request));
  }

  static Reply put(Work work, Request request) {
    CohortId id = Refusal.naming("id", () -> new CohortId(request.path("id")));
    JsonObject body = request.objectBody();
    Optional<Cohort> existing = work.find(Cohorts.KIND, Cohorts.key(id));
    // What was read without a staff token lacks the link, and sending that back must not wipe it.
    if (existing.isPresent() && body.has("cohort_id") && !body.has(PRIVATE)) {
      body.addProperty(PRIVATE, existing.get().terms().classroomUrl());
    }
    READ_ONLY.forEach(body::remove);
    return save(work, request, id, existing, body);
  }

  static Reply patch(Work work, Request request) {
    JsonObject patch = request.objectBody();
    Cohort cohort = Cohorts.get(work, request.cohortId());
    JsonObject before = view(cohort, true);
    // A date that stands at its default, the start, moves with it.
    Stream.of("closes_at", "refund_until")
        .filter(field -> before.get(field).equals(before.get("starts_at")))
        .forEach(before::remove);
    JsonObject merged = Json.merge(before, patch);
    for (String field : READ_ONLY) {
      if (!merged.remove(field).equals(before.get(field))) {
        throw Refusal.invalid(field, "cannot be changed");
      }
    }
    return save(work, request, cohort.id(), Optional.of(cohort), merged);
  }

  static Reply cancel(Work work, Request request) {
    request.noBody();
    boolean dryRun = request.flag("dry_run", false);
    return Reply.json(dryRun ? 200 : 202, CancelCohort.handle(work, request.cohortId(), dryRun));
  }

  private static Reply save(
      Work work, Request request, CohortId id, Optional<Cohort> existing, JsonObject body) {
    Terms terms = Json.readRequest(body.toString(), Terms.class);
    request.requirePreconditions(existing.map(CohortRoutes::tag));
    return reply(existing.isPresent() ? 200 : 201, PutCohort.handle(work, id, terms), true);
  }

  private static boolean isStaff(Request request) {
    return request.callerIfAny().filter(Caller::isStaff).isPresent();
  }

  private static String tag(Cohort cohort) {
    return "\"" + cohort.revision() + "\"";
  }

  private static Reply reply(int status, Cohort cohort, boolean staff) {
    return Reply.json(status, view(cohort, staff)).with("ETag", tag(cohort));
  }

  private static JsonObject view(Cohort cohort, boolean staff) {
    JsonObject view = new JsonObject();
    view.addProperty("cohort_id", cohort.id().value());
    Json.replyTree(cohort.terms()).asMap().forEach(view::add);
    view.addProperty("cancelled", cohort.cancelled());
    if (!staff) {
      view.remove(PRIVATE);
    }
    return view;
  }
}
