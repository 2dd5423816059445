package dev.matricula.local.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.matricula.shared.http.Reply;
import dev.matricula.shared.platform.Web;
import java.net.URI;
import java.net.URLDecoder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Anything that answers HTTP calls. */
public interface Site {
  Reply answer(Web.Call call);

  static Web.Call call(
      String method, String url, Map<String, String> headers, @Nullable String body) {
    return new Web.Call("local", method, URI.create(url), headers, body);
  }

  static Optional<String> header(Map<String, String> headers, String name) {
    return headers.entrySet().stream()
        .filter(each -> each.getKey().equalsIgnoreCase(name))
        .map(Map.Entry::getValue)
        .findFirst();
  }

  /** The fields of a query string or of a form. */
  static Map<String, String> fields(@Nullable String encoded) {
    Map<String, String> fields = new LinkedHashMap<>();
    for (String pair :
        encoded == null || encoded.isEmpty() ? List.<String>of() : List.of(encoded.split("&"))) {
      String[] parts = pair.split("=", 2);
      fields.put(
          URLDecoder.decode(parts[0], UTF_8),
          parts.length == 1 ? "" : URLDecoder.decode(parts[1], UTF_8));
    }
    return fields;
  }

  /** A call in the form {@code METHOD /path}, for a switch. */
  static String route(Web.Call call) {
    return call.method() + " " + call.uri().getPath();
  }
}
