package dev.matricula.shared.json;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.kernel.Unavailable;
import java.util.List;
import java.util.function.Consumer;

/**
 * The shape of something that outlives a deployment: a stored item, an event or a saga's command.
 * Each has its own version, which every upcaster raises by one.
 *
 * @param upcasters the first edits a document of version 1 into one of version 2, and so on
 */
public record Format<T>(String name, Class<T> type, List<Consumer<JsonObject>> upcasters) {
  /** The upcaster to a version whose new fields are all optional. Older code must not drop them. */
  public static void addsOptionalFields(JsonObject unchanged) {}

  public Format<T> upcast(Consumer<JsonObject> upcaster) {
    return new Format<>(name, type, Lists.plus(upcasters, upcaster));
  }

  /** The version that this build writes. */
  public int version() {
    return upcasters.size() + 1;
  }

  public T read(int written, JsonElement document) {
    return Json.read(upgrade(written, document), type);
  }

  /**
   * What a later build wrote is not guessed at. The work fails, and is retried until that build
   * runs here too.
   */
  public JsonElement upgrade(int written, JsonElement document) {
    if (written < 1 || written > version()) {
      throw new Unavailable(
          "This build reads " + name + " up to version " + version() + ", not " + written);
    }
    JsonElement copy = written == version() ? document : document.deepCopy();
    upcasters.stream().skip(written - 1L).forEach(each -> each.accept(copy.getAsJsonObject()));
    return copy;
  }
}
