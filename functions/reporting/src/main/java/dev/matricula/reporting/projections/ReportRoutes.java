package dev.matricula.reporting.projections;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.shared.http.Page;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.http.Request;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.store.Range;
import dev.matricula.shared.unitofwork.UnitOfWork;

/** Figures and timelines over HTTP. */
public final class ReportRoutes {
  private ReportRoutes() {}

  public static Reply seats(UnitOfWork work, Request request) {
    return Reply.ok(CohortFigures.read(work, request.id(CohortId::new)).seats());
  }

  public static Reply report(UnitOfWork work, Request request) {
    return Reply.ok(CohortFigures.read(work, request.id(CohortId::new)).report());
  }

  public static Reply timeline(UnitOfWork work, Request request) {
    EnrollmentId id = request.id(EnrollmentId::new);
    if (work.find(EnrollmentSummary.KIND, EnrollmentSummary.key(id)).isEmpty()) {
      throw Refusal.notFound("enrollment");
    }
    return Reply.ok(
        Page.read(
            work,
            request,
            TimelineEntry.KIND,
            Range.of(TimelineEntry.partition(id), 0),
            page -> page));
  }
}
