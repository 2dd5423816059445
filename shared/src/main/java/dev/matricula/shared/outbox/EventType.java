package dev.matricula.shared.outbox;

import static java.util.Objects.requireNonNull;

import dev.matricula.shared.json.Format;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Cause;
import java.time.Instant;

/** Ties the name of an event to the shape of its data. */
public record EventType<T>(Format<T> format) {
  public String name() {
    return format.name();
  }

  public Event event(
      String id, Instant at, Cause cause, String aggregateId, long aggregateVersion, T data) {
    return new Event(
        name(),
        format.version(),
        id,
        at,
        aggregateId,
        aggregateVersion,
        cause.correlationId(),
        cause.actor(),
        Json.tree(requireNonNull(data)));
  }

  public T read(Event event) {
    return format.read(event.version(), event.data());
  }
}
