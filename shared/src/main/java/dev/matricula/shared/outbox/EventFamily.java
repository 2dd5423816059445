package dev.matricula.shared.outbox;

import com.google.gson.JsonObject;
import dev.matricula.shared.json.Format;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The events of one aggregate. Each carries a full copy of the data, so the newest one wins. */
public final class EventFamily<T> {
  private final Class<T> data;
  private final List<EventType<T>> types = new ArrayList<>();

  public EventFamily(Class<T> data) {
    this.data = data;
  }

  public EventType<T> add(String name) {
    return add(name, List.of());
  }

  /** For an event whose version is above 1. */
  public EventType<T> add(String name, List<Consumer<JsonObject>> upcasters) {
    types.add(new EventType<>(new Format<>(name, data, upcasters)));
    return types.get(types.size() - 1);
  }

  public List<EventType<T>> types() {
    return List.copyOf(types);
  }
}
