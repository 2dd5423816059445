package dev.matricula.shared.outbox;

import com.google.gson.JsonElement;
import java.time.Instant;

/**
 * The envelope of every public event.
 *
 * @param version of this type's data
 * @param aggregateVersion orders the events of one aggregate, which may arrive in any order
 * @param actor who caused it: {@code student}, {@code staff:<id>}, {@code lms:<id>}, {@code
 *     provider} or {@code system}
 */
public record Event(
    String type,
    int version,
    String eventId,
    Instant occurredAt,
    String aggregateId,
    long aggregateVersion,
    String correlationId,
    String actor,
    JsonElement data) {

  /** The source of all of our events on the bus. */
  public static final String SOURCE = "matricula";

  public boolean is(EventType<?> other) {
    return type.equals(other.name());
  }
}
