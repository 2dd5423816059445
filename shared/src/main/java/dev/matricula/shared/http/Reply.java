package dev.matricula.shared.http;

import dev.matricula.shared.json.Json;
import java.util.Base64;
import java.util.Map;
import java.util.TreeMap;

/** An HTTP response. A binary body is held in Base64, as API Gateway wants it. */
public record Reply(int status, Map<String, String> headers, String body, boolean binary) {
  /** Pages hold their own styles and run no script. */
  private static final String PAGE_POLICY =
      "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; frame-ancestors 'none'";

  public static Reply ok(Object value) {
    return json(200, value);
  }

  public static Reply json(int status, Object value) {
    return text(status, "application/json", Json.writeReply(value));
  }

  public static Reply text(int status, String type, String body) {
    return new Reply(status, Map.of("Content-Type", type), body, false);
  }

  public static Reply page(int status, String html) {
    return text(status, "text/html; charset=utf-8", html)
        .with("Content-Security-Policy", PAGE_POLICY);
  }

  public static Reply file(String type, byte[] content) {
    return new Reply(
        200, Map.of("Content-Type", type), Base64.getEncoder().encodeToString(content), true);
  }

  public static Reply empty(int status) {
    return new Reply(status, Map.of(), "", false);
  }

  public Reply with(String header, String value) {
    Map<String, String> more = new TreeMap<>(headers);
    more.put(header, value);
    return new Reply(status, more, body, binary);
  }

  boolean isProblem() {
    return Problem.TYPE.equals(headers.get("Content-Type"));
  }
}
