package dev.matricula.shared.events;

import dev.matricula.shared.json.Json;

/** Ties the name of an event to the shape of its data. */
public record EventType<T>(String name, Class<T> data) {
  public T read(Event event) {
    return Json.read(event.data(), data);
  }
}
