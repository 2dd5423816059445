package dev.matricula.shared.http;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Lets the named origins call from a browser. No cookie is ever used, so "*" is safe too. */
final class Cors {
  private final List<String> origins;

  Cors(Optional<String> setting) {
    this.origins = setting.map(list -> List.of(list.split("\\s*,\\s*"))).orElse(List.of());
  }

  static Reply preflight(List<String> methods) {
    return Reply.empty(204)
        .with("Allow", String.join(", ", methods))
        .with("Access-Control-Allow-Methods", String.join(", ", methods))
        .with(
            "Access-Control-Allow-Headers",
            "Authorization, Content-Type, Idempotency-Key, If-Match, If-None-Match, X-Correlation-Id")
        .with("Access-Control-Max-Age", "7200");
  }

  Map<String, String> headers(Request request) {
    String origin = origins.contains("*") ? "*" : request.header("Origin").orElse(null);
    Map<String, String> headers = new TreeMap<>(Map.of("Vary", "Origin, Accept"));
    if (origin != null && origins.contains(origin)) {
      headers.put("Access-Control-Allow-Origin", origin);
      headers.put(
          "Access-Control-Expose-Headers",
          "ETag, Location, Retry-After, X-Correlation-Id, Content-Disposition, Idempotent-Replayed");
    }
    return headers;
  }
}
