package dev.matricula.local.web;

import dev.matricula.shared.json.Json;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Someone who calls the API, with a token or without. */
public record Client(Site site, String baseUrl, Map<String, String> headers) {
  public Client with(String header, String value) {
    Map<String, String> more = new HashMap<>(headers);
    more.put(header, value);
    return new Client(site, baseUrl, more);
  }

  public Client bearing(String token) {
    return with("Authorization", "Bearer " + token);
  }

  public Response get(String path) {
    return send("GET", path, null);
  }

  public Response post(String path) {
    return send("POST", path, null);
  }

  public Response post(String path, Object body) {
    return send("POST", path, body);
  }

  public Response put(String path, Object body) {
    return send("PUT", path, body);
  }

  public Response patch(String path, Object body) {
    return send("PATCH", path, body);
  }

  public Response delete(String path) {
    return send("DELETE", path, null);
  }

  /** A string is sent as it is, and anything else as JSON. A path may be a whole URL. */
  public Response send(String method, String path, @Nullable Object body) {
    Map<String, String> all = new HashMap<>(Map.of("Content-Type", "application/json"));
    all.putAll(headers);
    String text = body == null ? null : body instanceof String given ? given : Json.write(body);
    return new Response(
        site.answer(Site.call(method, path.startsWith("/") ? baseUrl + path : path, all, text)));
  }
}
