package dev.matricula.notifications.webhooks;

import dev.matricula.shared.kernel.Digest;
import dev.matricula.shared.outbox.Event;
import java.net.URI;
import java.util.List;
import java.util.stream.Stream;

/** Where the school wants some events sent. A type may end in {@code *}. */
record Endpoint(URI url, List<String> types) {
  /** Reads the template's parameter: "url type type, url type". */
  static List<Endpoint> parse(String setting) {
    return Stream.of(setting.split(","))
        .filter(each -> !each.isBlank())
        .map(each -> List.of(each.strip().split(" +")))
        .map(words -> new Endpoint(URI.create(words.get(0)), words.subList(1, words.size())))
        .toList();
  }

  /** Restating reports no change, so no endpoint hears it. */
  boolean wants(Event event) {
    String type = event.type();
    return !type.endsWith(".restated")
        && types.stream()
            .anyMatch(
                wanted ->
                    wanted.endsWith("*")
                        ? type.startsWith(wanted.substring(0, wanted.length() - 1))
                        : type.equals(wanted));
  }

  /** For logs and keys, since a URL may hold a token. */
  String name() {
    return url.getHost() + "-" + Digest.hex(url.toString()).substring(0, 8);
  }
}
