package dev.matricula.local.web;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.matricula.shared.http.Reply;
import java.util.List;

/** A reply, with short ways into its JSON. A path is names and indexes joined by dots. */
public record Response(Reply reply) {
  public int status() {
    return reply.status();
  }

  public String body() {
    return reply.body();
  }

  public String header(String name) {
    return Site.header(reply.headers(), name).orElse("");
  }

  public JsonElement at(String path) {
    return at(JsonParser.parseString(body()), path);
  }

  private static JsonElement at(JsonElement root, String path) {
    JsonElement found = root;
    for (String step : path.isEmpty() ? List.<String>of() : List.of(path.split("\\."))) {
      if (found instanceof JsonArray array && Integer.parseInt(step) < array.size()) {
        found = array.get(Integer.parseInt(step));
      } else if (found instanceof JsonObject object && object.has(step)) {
        found = object.get(step);
      } else {
        return JsonNull.INSTANCE;
      }
    }
    return found;
  }

  /** "null" if it is null or absent. */
  public String text(String path) {
    return text(at(path));
  }

  private static String text(JsonElement found) {
    return found.isJsonPrimitive() ? found.getAsString() : found.toString();
  }

  public long number(String path) {
    return at(path).getAsLong();
  }

  /** That field of each element of the array. */
  public List<String> each(String array, String field) {
    return at(array) instanceof JsonArray list
        ? list.asList().stream().map(element -> text(at(element, field))).toList()
        : List.of();
  }

  /** Throws unless the status is the expected one. */
  public Response expect(int status) {
    if (status() != status) {
      throw new AssertionError("Expected " + status + " but got " + this);
    }
    return this;
  }

  @Override
  public String toString() {
    return status() + " " + body();
  }
}
