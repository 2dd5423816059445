package dev.matricula.shared.store;

import com.google.gson.JsonObject;
import dev.matricula.shared.json.Format;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Unavailable;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How one sort of record becomes an item: its format, its key, and when it is due or expires. */
public record Kind<T>(
    Format<T> format,
    Function<T, Key> key,
    Function<T, @Nullable Due> due,
    Function<T, @Nullable Instant> expiry) {
  public static <T> Kind<T> of(String name, Class<T> type, Function<T, Key> key) {
    return new Kind<>(new Format<>(name, type, List.of()), key, value -> null, value -> null);
  }

  public Kind<T> dueWhen(Function<T, @Nullable Due> when) {
    return new Kind<>(format, key, when, expiry);
  }

  public Kind<T> expiring(Function<T, @Nullable Instant> when) {
    return new Kind<>(format, key, due, when);
  }

  public Kind<T> upcast(Consumer<JsonObject> upcaster) {
    return new Kind<>(format.upcast(upcaster), key, due, expiry);
  }

  public String name() {
    return format.name();
  }

  public Item item(T value, long version) {
    return new Item(
        key.apply(value),
        name(),
        format.version(),
        version,
        Json.write(value),
        due.apply(value),
        expiry.apply(value));
  }

  public T read(Item item) {
    if (!item.kind().equals(name())) {
      throw new Unavailable("Expected a " + name() + " but found a " + item.kind());
    }
    try {
      return item.format() == format.version()
          ? Json.read(item.json(), format.type())
          : format.read(item.format(), Json.read(item.json(), JsonObject.class));
    } catch (Refusal broken) {
      throw new Unavailable(
          "A stored " + name() + " is unreadable", broken); // not the caller's fault
    }
  }
}
