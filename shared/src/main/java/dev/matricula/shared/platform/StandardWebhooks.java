package dev.matricula.shared.platform;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.WebhookSigningException;
import com.standardwebhooks.exceptions.WebhookVerificationException;
import dev.matricula.shared.kernel.Unavailable;
import java.time.Instant;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;

/** Signatures as in the Standard Webhooks spec. They carry the wall clock's time. */
public final class StandardWebhooks {
  private static final List<String> HEADERS =
      List.of("webhook-id", "webhook-timestamp", "webhook-signature");

  private StandardWebhooks() {}

  /** The headers for a JSON body, signed with each of the secrets. */
  public static Map<String, String> sign(List<String> secrets, String id, String body) {
    long now = Instant.now().getEpochSecond();
    StringJoiner signatures = new StringJoiner(" ");
    try {
      for (String secret : secrets) {
        signatures.add(keyed(secret).sign(id, now, body));
      }
    } catch (WebhookSigningException e) {
      throw new Unavailable("A webhook secret cannot sign", e);
    }
    return Map.ofEntries(
        Map.entry("Content-Type", "application/json"),
        Map.entry(HEADERS.get(0), id),
        Map.entry(HEADERS.get(1), Long.toString(now)),
        Map.entry(HEADERS.get(2), signatures.toString()));
  }

  public static boolean isSigned(
      String secret, Function<String, Optional<String>> header, String body) {
    Map<String, List<String>> headers = new HashMap<>();
    HEADERS.forEach(
        name -> header.apply(name).ifPresent(value -> headers.put(name, List.of(value))));
    try {
      keyed(secret).verify(body, java.net.http.HttpHeaders.of(headers, (name, value) -> true));
      return true;
    } catch (WebhookVerificationException e) {
      return false;
    }
  }

  private static Webhook keyed(String secret) {
    try {
      byte[] key = Base64.getDecoder().decode(secret.replaceFirst("^whsec_", ""));
      if (key.length >= 24) {
        return new Webhook(key);
      }
    } catch (Exception notBase64) {
      // Reported below, without the secret.
    }
    throw new Unavailable("A webhook secret must be whsec_ and at least 24 bytes in Base64");
  }
}
