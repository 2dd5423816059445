package dev.matricula.enrollment.cohort;

import com.google.gson.JsonObject;
import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.enrollment.domain.Brochure;
import dev.matricula.enrollment.domain.Cohort;
import dev.matricula.enrollment.domain.Terms;
import dev.matricula.shared.auth.Caller;
import dev.matricula.shared.http.Page;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.http.Request;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Cohorts over HTTP. Their revision is their ETag. */
public final class CohortRoutes {
  private static final List<String> READ_ONLY = List.of("cohort_id", "cancelled");
  private static final String PRIVATE = "classroom_url";

  private CohortRoutes() {}

  public static Reply list(UnitOfWork work, Request request) {
    boolean staff = isStaff(request);
    return Reply.ok(
        Page.read(
            work,
            request,
            Cohorts.LISTING,
            staff ? Cohorts.ALL : Cohorts.PUBLIC,
            page -> views(work, page, staff)));
  }

  public static Reply show(UnitOfWork work, Request request) {
    CohortId id = request.id(CohortId::new);
    Brochures.prefetch(work, List.of(id));
    return reply(work, 200, Cohorts.get(work, id), isStaff(request));
  }

  public static Reply put(UnitOfWork work, Request request) {
    CohortId id = Refusal.naming("id", () -> new CohortId(request.path("id")));
    JsonObject body = request.objectBody();
    Brochures.prefetch(work, List.of(id));
    Optional<Cohort> existing = Cohorts.find(work, id);
    // What was read without a staff token lacks the link, and sending that back must not wipe it.
    if (existing.isPresent() && body.has("cohort_id") && !body.has(PRIVATE)) {
      body.addProperty(PRIVATE, existing.get().terms().classroomUrl());
    }
    READ_ONLY.forEach(body::remove);
    return save(work, request, id, existing, body);
  }

  public static Reply patch(UnitOfWork work, Request request) {
    JsonObject patch = request.objectBody();
    Cohort cohort = Cohorts.get(work, request.id(CohortId::new));
    JsonObject before = view(work, cohort, true);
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

  public static Reply cancel(UnitOfWork work, Request request) {
    request.noBody();
    boolean dryRun = request.flag("dry_run", false);
    return Reply.json(
        dryRun ? 200 : 202, CancelCohort.handle(work, request.id(CohortId::new), dryRun));
  }

  private static Reply save(
      UnitOfWork work, Request request, CohortId id, Optional<Cohort> existing, JsonObject body) {
    CohortBody given = Json.readRequest(body.toString(), CohortBody.class);
    Terms terms = given.terms();
    Brochure brochure = given.brochure(id);
    request.requirePreconditions(existing.map(CohortRoutes::tag));
    return reply(
        work, existing.isPresent() ? 200 : 201, PutCohort.handle(work, terms, brochure), true);
  }

  private static boolean isStaff(Request request) {
    return request.callerIfAny().filter(Caller::isStaff).isPresent();
  }

  private static String tag(Cohort cohort) {
    return "\"" + cohort.revision() + "\"";
  }

  private static Reply reply(UnitOfWork work, int status, Cohort cohort, boolean staff) {
    return Reply.json(status, view(work, cohort, staff)).with("ETag", tag(cohort));
  }

  private static List<JsonObject> views(
      UnitOfWork work, List<Cohorts.Listing> page, boolean staff) {
    Brochures.prefetch(work, page.stream().map(Cohorts.Listing::cohortId).toList());
    List<Cohort> cohorts = Cohorts.getAll(work, page.stream().map(Cohorts.Listing::cohortId));
    return cohorts.stream().map(each -> view(work, each, staff)).toList();
  }

  private static JsonObject view(UnitOfWork work, Cohort cohort, boolean staff) {
    JsonObject view = new JsonObject();
    view.addProperty("cohort_id", cohort.id().value());
    Json.replyTree(CohortBody.of(cohort.terms(), Brochures.of(work, cohort.id())))
        .asMap()
        .forEach(view::add);
    view.addProperty("cancelled", cohort.cancelled());
    if (!staff) {
      view.remove(PRIVATE);
    }
    return view;
  }
}
