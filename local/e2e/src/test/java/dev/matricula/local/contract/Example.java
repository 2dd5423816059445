package dev.matricula.local.contract;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A call to an operation, made of the examples that openapi.yaml gives. */
public record Example(Operation operation) {
  private static final Pattern PARAMETER = Pattern.compile("([^/]+)/\\{(\\w+)}");

  /** {@code ids} fills a path parameter by the segment before it, such as "cohorts". */
  public Response send(Client client, Map<String, String> ids) {
    String path =
        PARAMETER
            .matcher(operation.path())
            .replaceAll(
                found ->
                    "$1/"
                        + (ids.containsKey(found.group(1))
                            ? ids.get(found.group(1))
                            : valueOf(found.group(2))));
    JsonObject request = operation.node().getAsJsonObject("requestBody");
    if (request == null) {
      return client.send(operation.method(), path + query(), null);
    }
    Map.Entry<String, JsonElement> media =
        request.getAsJsonObject("content").entrySet().iterator().next();
    return client
        .with("Content-Type", media.getKey())
        .send(operation.method(), path + query(), exampleOf(media.getValue()).orElse(null));
  }

  private String query() {
    return parameters()
        .filter(each -> each.get("in").getAsString().equals("query"))
        .filter(each -> each.has("required") && each.get("required").getAsBoolean())
        .map(each -> each.get("name").getAsString())
        .map(name -> name + "=" + valueOf(name))
        .collect(Collectors.joining("&", "?", ""))
        .replaceFirst("\\?$", "");
  }

  private String valueOf(String parameter) {
    return parameters()
        .filter(each -> each.get("name").getAsString().equals(parameter))
        .flatMap(each -> exampleOf(each).stream())
        .map(value -> URLEncoder.encode(value, StandardCharsets.UTF_8).replace("+", "%20"))
        .findFirst()
        .orElseThrow(
            () ->
                new AssertionError(
                    operation.name() + " needs an example of " + parameter + ", or a tour."));
  }

  private Stream<JsonObject> parameters() {
    JsonObject path =
        Schemas.read("openapi.yaml").getAsJsonObject("paths").getAsJsonObject(operation.path());
    return Stream.of(path, operation.node())
        .flatMap(node -> Stream.ofNullable(node.getAsJsonArray("parameters")))
        .flatMap(all -> all.asList().stream())
        .map(each -> OpenApi.resolve(each.getAsJsonObject()));
  }

  /** That of a parameter or a body, or else the first of its schema's. */
  private static Optional<String> exampleOf(JsonElement described) {
    JsonObject schema = described.getAsJsonObject().getAsJsonObject("schema");
    String reference = schema.has("$ref") ? schema.get("$ref").getAsString() : "#";
    JsonObject resolved =
        reference.startsWith("#") ? OpenApi.resolve(schema) : Schemas.read(reference);
    return Optional.ofNullable(described.getAsJsonObject().get("example"))
        .or(() -> Optional.ofNullable(resolved.getAsJsonArray("examples")).map(all -> all.get(0)))
        .map(value -> value.isJsonPrimitive() ? value.getAsString() : value.toString());
  }
}
