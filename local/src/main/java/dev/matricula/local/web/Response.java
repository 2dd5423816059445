package dev.matricula.local.web;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.matricula.shared.http.Reply;
import java.util.List;
import java.util.stream.IntStream;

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
    JsonElement found = JsonParser.parseString(body());
    for (String step : path.isEmpty() ? List.<String>of() : List.of(path.split("\\."))) {
      if (found instanceof JsonArray array) {
        found =
            Integer.parseInt(step) < array.size()
                ? array.get(Integer.parseInt(step))
                : JsonNull.INSTANCE;
      } else {
        found =
            found instanceof JsonObject object && object.has(step)
                ? object.get(step)
                : JsonNull.INSTANCE;
      }
    }
    return found;
  }

  /** "null" if it is null or absent. */
  public String text(String path) {
    JsonElement found = at(path);
    return found.isJsonPrimitive() ? found.getAsString() : found.toString();
  }

  public long number(String path) {
    return at(path).getAsLong();
  }

  /** That field of each element of the array. */
  public List<String> each(String array, String field) {
    return IntStream.range(0, at(array) instanceof JsonArray list ? list.size() : 0)
        .mapToObj(i -> text(array + "." + i + "." + field))
        .toList();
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
