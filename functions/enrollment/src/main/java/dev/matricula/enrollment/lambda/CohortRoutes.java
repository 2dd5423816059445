package dev.matricula.enrollment.lambda;

import com.google.gson.JsonObject;
import dev.matricula.enrollment.actions.CancelCohort;
import dev.matricula.enrollment.actions.PutCohort;
import dev.matricula.enrollment.domain.Cohort;
import dev.matricula.enrollment.domain.Terms;
import dev.matricula.enrollment.store.Cohorts;
import dev.matricula.shared.http.Page;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.http.Request;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.value.CohortId;
import dev.matricula.shared.value.Refusal;
import dev.matricula.shared.work.Work;

/** Cohorts over HTTP. */
final class CohortRoutes {
  private CohortRoutes() {}

  static Reply list(Work work, Request request) {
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
                    .map(CohortRoutes::publicView)
                    .toList()));
  }

  static Reply show(Work work, Request request) {
    return Reply.ok(publicView(Cohorts.get(work, request.cohortId())));
  }

  static Reply put(Work work, Request request) {
    CohortId id = Refusal.naming("id", () -> new CohortId(request.path("id")));
    Terms terms = request.body(Terms.class);
    boolean existed = work.find(Cohorts.KIND, Cohorts.key(id)).isPresent();
    return Reply.json(existed ? 200 : 201, staffView(PutCohort.handle(work, id, terms)));
  }

  static Reply cancel(Work work, Request request) {
    request.noBody();
    boolean dryRun = request.flag("dry_run", false);
    return Reply.json(dryRun ? 200 : 202, CancelCohort.handle(work, request.cohortId(), dryRun));
  }

  private static JsonObject staffView(Cohort cohort) {
    JsonObject view = new JsonObject();
    view.addProperty("cohort_id", cohort.id().value());
    Json.replyTree(cohort.terms()).asMap().forEach(view::add);
    view.addProperty("cancelled", cohort.cancelled());
    return view;
  }

  private static JsonObject publicView(Cohort cohort) {
    JsonObject view = staffView(cohort);
    view.remove("classroom_url");
    return view;
  }
}
