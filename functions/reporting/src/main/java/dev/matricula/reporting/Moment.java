package dev.matricula.reporting;

import dev.matricula.shared.events.Event;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.value.EnrollmentId;
import java.time.Instant;

/** One event on an enrollment's timeline, without its data. */
public record Moment(
    EnrollmentId enrollmentId,
    String type,
    Instant occurredAt,
    String actor,
    String eventId,
    String correlationId,
    long aggregateVersion) {
  public static final Kind<Moment> KIND =
      Kind.of(
          "moment",
          Moment.class,
          moment ->
              new Key(
                  partition(moment.enrollmentId()),
                  Key.sortable(moment.occurredAt())
                      + "#"
                      + Key.sortable(moment.aggregateVersion())
                      + "#"
                      + moment.eventId()));

  static Moment of(EnrollmentId id, Event event) {
    return new Moment(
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
