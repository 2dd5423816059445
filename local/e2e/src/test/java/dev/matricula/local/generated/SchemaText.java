package dev.matricula.local.generated;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import com.google.gson.FormattingStyle;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.function.BiFunction;

/** Lays out a schema for reading: keywords in a fixed order, and a line for each property. */
final class SchemaText {
  private static final List<String> KEYWORDS =
      List.of(
          "$schema",
          "title",
          "$ref",
          "allOf",
          "type",
          "format",
          "minimum",
          "enum",
          "items",
          "description",
          "required",
          "properties");
  private static final Gson ONE_LINE =
      new GsonBuilder()
          .disableHtmlEscaping()
          .setFormattingStyle(FormattingStyle.COMPACT.withSpaceAfterSeparators(true))
          .create();

  private SchemaText() {}

  static String of(JsonObject schema) {
    return lines(
            ordered(schema),
            (keyword, value) ->
                keyword.equals("properties")
                    ? lines(value.getAsJsonObject(), (name, property) -> ONE_LINE.toJson(property))
                    : ONE_LINE.toJson(value))
        + "\n";
  }

  private static String lines(JsonObject object, BiFunction<String, JsonElement, String> text) {
    return "{\n"
        + object.keySet().stream()
            .map(name -> '"' + name + "\": " + text.apply(name, object.get(name)))
            .collect(joining(",\n"))
            .indent(2)
        + "}";
  }

  private static JsonObject ordered(JsonObject schema) {
    JsonObject ordered = new JsonObject();
    schema.keySet().stream()
        .sorted(comparing(KEYWORDS::indexOf))
        .forEach(keyword -> ordered.add(keyword, schema.get(keyword)));
    if (ordered.get("items") instanceof JsonObject items) {
      ordered.add("items", ordered(items));
    }
    if (ordered.get("properties") instanceof JsonObject properties) {
      properties.asMap().replaceAll((name, property) -> ordered(property.getAsJsonObject()));
    }
    return ordered;
  }
}
