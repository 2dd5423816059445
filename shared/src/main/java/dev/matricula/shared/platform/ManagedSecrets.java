package dev.matricula.shared.platform;

import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import software.amazon.awssdk.services.secretsmanager.SecretsManagerClient;

/** Secrets Manager, asked again each minute so that a changed secret takes effect. */
final class ManagedSecrets implements Secrets {
  private static final Duration FRESH = Duration.ofMinutes(1);

  private record Known(String value, Instant until) {}

  private final SecretsManagerClient client;
  private final Map<String, Known> cache = new ConcurrentHashMap<>();

  ManagedSecrets(Aws aws) {
    this.client = aws.client(SecretsManagerClient.builder());
  }

  @Override
  public String read(String id) {
    Known known = cache.get(id);
    if (known == null || Instant.now().isAfter(known.until())) {
      String value = client.getSecretValue(get -> get.secretId(id)).secretString();
      known = new Known(value, Instant.now().plus(FRESH));
      cache.put(id, known);
    }
    return known.value();
  }
}
