package dev.matricula.reporting;

import dev.matricula.shared.http.Access;
import dev.matricula.shared.http.HttpFunction;
import dev.matricula.shared.http.Page;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.http.Request;
import dev.matricula.shared.http.Route;
import dev.matricula.shared.platform.AwsPlatform;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.store.Range;
import dev.matricula.shared.value.EnrollmentId;
import dev.matricula.shared.value.Refusal;
import dev.matricula.shared.work.Work;
import java.util.List;

/** The routes of projections, timelines and operations. */
public final class ReportingApi extends HttpFunction {
  private static final List<Route> ROUTES =
      List.of(
          Route.get(
              "/cohorts/{id}/seats",
              Access.PUBLIC,
              (work, request) -> Reply.ok(CohortFigures.read(work, request.cohortId()).seats())),
          Route.get(
              "/cohorts/{id}/report",
              Access.STAFF,
              (work, request) -> Reply.ok(CohortFigures.read(work, request.cohortId()).report())),
          Route.get("/enrollments/{id}/timeline", Access.STAFF, ReportingApi::timeline).paged(),
          Route.get("/ops/health", Access.STAFF, (work, request) -> Reply.ok(Health.read(work))),
          Route.post("/ops/rebuild", Access.STAFF, OpsRoutes::rebuild),
          Route.get("/ops/dead-letters", Access.STAFF, OpsRoutes::list).paged(),
          Route.postStepwise("/ops/dead-letters/redrive", Access.STAFF, OpsRoutes::redriveAll),
          Route.postStepwise("/ops/dead-letters/{id}/redrive", Access.STAFF, OpsRoutes::redrive),
          Route.post("/ops/dead-letters/{id}/discard", Access.STAFF, OpsRoutes::discard));

  public ReportingApi() {
    this(new AwsPlatform());
  }

  public ReportingApi(Platform platform) {
    super(platform, ROUTES);
  }

  private static Reply timeline(Work work, Request request) {
    EnrollmentId id = request.enrollmentId();
    if (work.find(Standing.KIND, Standing.key(id)).isEmpty()) {
      throw Refusal.notFound("enrollment");
    }
    return Reply.ok(
        Page.read(work, request, Moment.KIND, Range.of(Moment.partition(id), 0), page -> page));
  }
}
