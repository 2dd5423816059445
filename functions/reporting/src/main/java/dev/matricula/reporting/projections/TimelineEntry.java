package dev.matricula.reporting.projections;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.store.Range;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Instant;
import java.util.List;

/** One event on an enrollment's timeline, without its data. */
public record TimelineEntry(
    AccountId enrollmentId,
    String type,
    Instant occurredAt,
    String actor,
    String eventId,
    String correlationId,
    long aggregateVersion) {
  public static final Kind<TimelineEntry> KIND =
      Kind.of("moment", TimelineEntry.class, TimelineEntry::key);

  static TimelineEntry of(AccountId id, Event event) {
    return new TimelineEntry(
        id,
        event.type(),
        event.occurredAt(),
        event.actor(),
        event.eventId(),
        event.correlationId(),
        event.aggregateVersion());
  }

  static Range timeline(UnitOfWork work, AccountId id) {
    return work.find(EnrollmentSummary.KIND, EnrollmentSummary.key(id))
        .map(known -> Range.of(partition(id), 0))
        .orElseThrow(() -> Refusal.notFound("enrollment"));
  }

  /** Once it has been read, a repeat is harmless even after its inbox entry has expired. */
  void prefetchWithSummary(UnitOfWork work) {
    work.prefetch(List.of(EnrollmentSummary.key(enrollmentId), key()));
  }

  private Key key() {
    String order = Key.sortable(occurredAt) + "#" + Key.sortable(aggregateVersion);
    return new Key(partition(enrollmentId), order + "#" + eventId);
  }

  private static String partition(AccountId id) {
    return "timeline#" + id;
  }
}
