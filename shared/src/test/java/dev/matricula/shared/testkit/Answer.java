package dev.matricula.shared.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Map;

/** A route's reply, or a command's. A path into its JSON is names and indexes joined by dots. */
public record Answer(int status, Map<String, String> headers, String body) {
  public Answer expect(int expected) {
    assertThat(status).as(body).isEqualTo(expected);
    return this;
  }

  /** "null" if it is null or absent. */
  public String text(String path) {
    return text(JsonParser.parseString(body), path);
  }

  public long number(String path) {
    return Long.parseLong(text(path));
  }

  /** That field of each element of the array. */
  public List<String> each(String array, String field) {
    return JsonParser.parseString(text(array)).getAsJsonArray().asList().stream()
        .map(each -> text(each, field))
        .toList();
  }

  private static String text(JsonElement json, String path) {
    if (json == null || json.isJsonNull() || path.isEmpty()) {
      return json instanceof JsonPrimitive ? json.getAsString() : String.valueOf(json);
    }
    String[] steps = (path + ".").split("\\.", 2);
    JsonElement next =
        json instanceof JsonArray array
            ? array.asList().stream().skip(Long.parseLong(steps[0])).findFirst().orElse(null)
            : json.getAsJsonObject().get(steps[0]);
    return text(next, steps[1].replaceFirst("\\.$", ""));
  }
}
