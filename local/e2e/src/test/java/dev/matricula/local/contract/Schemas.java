package dev.matricula.local.contract;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.dialect.Dialects;
import dev.matricula.local.stack.SamTemplate;
import dev.matricula.shared.kernel.Digest;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.yaml.snakeyaml.Yaml;

/** Judges JSON by the schemas under docs/. Nothing is fetched. */
final class Schemas {
  private static final String DOCS = "https://docs.invalid/";
  private static final SchemaRegistry REGISTRY =
      SchemaRegistry.withDefaultDialect(
          Dialects.getOpenApi31(),
          builder ->
              builder
                  .schemaRegistryConfig(
                      SchemaRegistryConfig.builder().formatAssertionsEnabled(true).build())
                  .schemas(
                      iri ->
                          iri.startsWith(DOCS)
                              ? closed(read(iri.substring(DOCS.length()))).toString()
                              : null));
  private static final Map<JsonElement, Schema> COMPILED = new ConcurrentHashMap<>();

  private Schemas() {}

  /** A YAML or JSON file, by its path below docs/. */
  static JsonObject read(String path) {
    return new Gson()
        .toJsonTree(new Yaml().load(SamTemplate.file("docs/" + path)))
        .getAsJsonObject();
  }

  /** What is wrong with the JSON. The schema is written as it would be inside openapi.yaml. */
  static List<String> faults(JsonElement schema, String json) {
    return COMPILED
        .computeIfAbsent(schema, Schemas::compile)
        .validate(json, InputFormat.JSON)
        .stream()
        .map(Object::toString)
        .toList();
  }

  private static Schema compile(JsonElement schema) {
    return REGISTRY.getSchema(
        SchemaLocation.of(DOCS + Digest.hex(schema.toString())),
        schema.toString().replace("\"#/", "\"openapi.yaml#/"),
        InputFormat.JSON);
  }

  /** The published schemas let readers ignore new fields. Here an undocumented field is a fault. */
  private static JsonElement closed(JsonElement node) {
    if (node instanceof JsonObject object) {
      object.asMap().values().forEach(Schemas::closed);
      if (object.has("properties") && new JsonPrimitive("object").equals(object.get("type"))) {
        object.addProperty("additionalProperties", false);
      }
    }
    return node;
  }
}
