package dev.matricula.reporting.projections;

import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import java.time.Instant;

/** One event on an enrollment's timeline, without its data. */
public record TimelineEntry(
    EnrollmentId enrollmentId,
    String type,
    Instant occurredAt,
    String actor,
    String eventId,
    String correlationId,
    long aggregateVersion) {
  public static final Kind<TimelineEntry> KIND =
      Kind.of(
          "moment",
          TimelineEntry.class,
          entry ->
              new Key(
                  partition(entry.enrollmentId()),
                  Key.sortable(entry.occurredAt())
                      + "#"
                      + Key.sortable(entry.aggregateVersion())
                      + "#"
                      + entry.eventId()));

  static TimelineEntry of(EnrollmentId id, Event event) {
    return new TimelineEntry(
        id,
        event.type(),
        event.occurredAt(),
        event.actor(),
        event.eventId(),
        event.correlationId(),
        event.aggregateVersion());
  }

  static String partition(EnrollmentId id) {
    return "timeline#" + id;
  }
}
