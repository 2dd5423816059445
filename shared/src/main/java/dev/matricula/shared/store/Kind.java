package dev.matricula.shared.store;

import dev.matricula.shared.json.Json;
import dev.matricula.shared.value.Refusal;
import dev.matricula.shared.value.Unavailable;
import java.time.Instant;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How one sort of record becomes an item: its name, its key, and when it is due or expires. */
public record Kind<T>(
    String name,
    Class<T> type,
    Function<T, Key> key,
    Function<T, @Nullable Due> due,
    Function<T, @Nullable Instant> expiry) {
  /** Raise it, with a migration in {@link #read}, when a stored shape changes incompatibly. */
  public static final int FORMAT = 1;

  public static <T> Kind<T> of(String name, Class<T> type, Function<T, Key> key) {
    return new Kind<>(name, type, key, value -> null, value -> null);
  }

  public Kind<T> dueWhen(Function<T, @Nullable Due> when) {
    return new Kind<>(name, type, key, when, expiry);
  }

  public Kind<T> expiring(Function<T, @Nullable Instant> when) {
    return new Kind<>(name, type, key, due, when);
  }

  public Item item(T value, long version) {
    return new Item(
        key.apply(value),
        name,
        FORMAT,
        version,
        Json.write(value),
        due.apply(value),
        expiry.apply(value));
  }

  public T read(Item item) {
    if (!item.kind().equals(name) || item.format() != FORMAT) {
      throw new Unavailable(
          "Expected a "
              + name
              + " of format "
              + FORMAT
              + " but found a "
              + item.kind()
              + " of format "
              + item.format());
    }
    try {
      return Json.read(item.json(), type);
    } catch (Refusal broken) {
      throw new Unavailable(
          "A stored " + name + " is unreadable", broken); // not the caller's fault
    }
  }
}
