package dev.matricula.local.contract;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.outbox.Event;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** docs/openapi.yaml and the events' schemas. */
public final class OpenApi {
  private static final JsonObject SPEC = Schemas.read("openapi.yaml");
  public static final List<Operation> OPERATIONS = operations("paths");
  public static final List<Operation> WEBHOOKS = operations("webhooks");

  private OpenApi() {}

  /** The path is the part below the API's address. */
  public static Optional<Operation> find(String method, String path) {
    return OPERATIONS.stream().filter(each -> each.serves(method, path)).findFirst();
  }

  /** What is wrong with an event, by the schema of the type that it claims. */
  public static List<String> eventFaults(String json) {
    String type = Json.read(json, Event.class).type();
    return Schemas.faults(Json.tree(Map.of("$ref", "schemas/events/" + type + ".json")), json)
        .stream()
        .map(fault -> type + ": " + fault)
        .toList();
  }

  /** Follows a reference to one of the spec's components. */
  static JsonObject resolve(JsonObject node) {
    if (!node.has("$ref")) {
      return node;
    }
    JsonObject found = SPEC;
    for (String step :
        List.of(node.get("$ref").getAsString().substring("#/".length()).split("/"))) {
      found = found.getAsJsonObject(step);
    }
    return found;
  }

  private static List<Operation> operations(String section) {
    List<Operation> all = new ArrayList<>();
    for (Map.Entry<String, JsonElement> path : SPEC.getAsJsonObject(section).entrySet()) {
      path.getValue()
          .getAsJsonObject()
          .asMap()
          .forEach(
              (method, node) -> {
                if (!method.equals("parameters")) {
                  all.add(
                      new Operation(
                          method.toUpperCase(Locale.ROOT), path.getKey(), node.getAsJsonObject()));
                }
              });
    }
    return List.copyOf(all);
  }
}
