package dev.matricula.shared.saga;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonObject;
import dev.matricula.shared.json.Format;
import dev.matricula.shared.json.Json;
import java.util.List;
import java.util.function.Consumer;

/**
 * A step that a state machine or a timer asks of a function. A running execution goes on sending
 * the version that it began with; a message that names none is of version 1.
 */
public record Command<T>(Format<T> format) {
  public static <T> Command<T> of(String name, Class<T> arguments) {
    return new Command<>(new Format<>(name, arguments, List.of()));
  }

  public Command<T> upcast(Consumer<JsonObject> upcaster) {
    return new Command<>(format.upcast(upcaster));
  }

  public JsonObject message(T arguments) {
    JsonObject message = Json.tree(requireNonNull(arguments)).getAsJsonObject();
    message.addProperty("command", format.name());
    message.addProperty("version", format.version());
    return message;
  }
}
