package dev.matricula.reporting.projections;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.shared.http.Page;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.http.Request;
import dev.matricula.shared.store.Range;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;

/** Figures and timelines over HTTP. */
public final class ReportRoutes {
  private record EntryView(
      AccountId enrollmentId,
      String type,
      Instant occurredAt,
      String actor,
      String eventId,
      String correlationId,
      long aggregateVersion) {
    static EntryView of(TimelineEntry entry) {
      return new EntryView(
          entry.enrollmentId(),
          entry.type(),
          entry.occurredAt(),
          entry.actor(),
          entry.eventId(),
          entry.correlationId(),
          entry.aggregateVersion());
    }
  }

  private ReportRoutes() {}

  public static Reply seats(UnitOfWork work, Request request) {
    return Reply.ok(CohortFigures.read(work, request.id(CohortId::new)).seats());
  }

  public static Reply report(UnitOfWork work, Request request) {
    return Reply.ok(CohortFigures.read(work, request.id(CohortId::new)).report());
  }

  public static Reply timeline(UnitOfWork work, Request request) {
    Range timeline = TimelineEntry.timeline(work, request.id(AccountId::new));
    Function<List<TimelineEntry>, List<?>> view = page -> page.stream().map(EntryView::of).toList();
    return Reply.ok(Page.read(work, request, TimelineEntry.KIND, timeline, view));
  }
}
