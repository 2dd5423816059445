package dev.matricula.shared.priming;

import com.google.gson.JsonObject;
import dev.matricula.shared.http.Route;
import dev.matricula.shared.http.Templates;
import dev.matricula.shared.json.Json;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a function is primed with: the {@code priming.json} in its package, if there is one.
 *
 * @param items what every read by key finds
 * @param secret what every secret holds
 * @param webReply what every call to the web gets
 * @param requests those that should succeed; any other route gets a bare request
 */
record Samples(
    List<Document> items,
    @Nullable JsonObject secret,
    @Nullable JsonObject webReply,
    List<Call> requests) {
  /** The id of every sample, and the value of any path parameter that a request leaves out. */
  static final String ID = "sample";

  record Document(String pk, String sk, String kind, int format, JsonObject doc) {}

  /** {@code route} is a method and a resource. */
  record Call(
      String route,
      @Nullable Map<String, String> path,
      @Nullable Map<String, String> headers,
      @Nullable JsonObject body,
      @Nullable String signedWith) {}

  static Samples of(Class<?> handler) {
    String name = handler.getPackageName().replace('.', '/') + "/priming.json";
    return handler.getResource("/" + name) == null
        ? new Samples(List.of(), null, null, List.of())
        : Json.read(Templates.text(name), Samples.class);
  }

  List<Call> of(Route route) {
    return requests.stream()
        .filter(call -> call.route().equals(route.method() + " " + route.resource()))
        .toList();
  }

  /** One reply serves every operation, since each ignores the members of the others. */
  String awsReply() {
    return Json.write(
        Map.of(
            "Responses", Map.of(ID, items.stream().map(Samples::attributes).toList()),
            "UnprocessedKeys", Map.of(),
            "Items", List.of(),
            "SecretString", secret == null ? "{}" : secret.toString()));
  }

  private static Map<String, Map<String, String>> attributes(Document item) {
    return Map.ofEntries(
        Map.entry("pk", Map.of("S", item.pk())),
        Map.entry("sk", Map.of("S", item.sk())),
        Map.entry("kind", Map.of("S", item.kind())),
        Map.entry("format", Map.of("N", "" + item.format())),
        Map.entry("version", Map.of("N", "1")),
        Map.entry("doc", Map.of("S", item.doc().toString())));
  }
}
