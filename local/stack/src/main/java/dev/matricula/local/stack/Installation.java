package dev.matricula.local.stack;

import static java.util.Objects.requireNonNull;

import dev.matricula.local.sandbox.Issuer;
import dev.matricula.local.sandbox.StandIn;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.platform.Aws;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import software.amazon.awssdk.services.secretsmanager.SecretsManagerClient;
import software.amazon.awssdk.services.ses.SesClient;

/** Does on an emulator what docs/deploy.md asks of a school: parameters, secrets and the sender. */
final class Installation {
  private final Map<String, String> parameters = new ConcurrentHashMap<>();
  private final Emulator emulator;
  private final Account account;
  private final Deployment deployment;

  Installation(Emulator emulator, Deployment deployment, String issuer) {
    this.emulator = emulator;
    this.account = emulator.account();
    this.deployment = deployment;
    parameters.put("SchoolName", "Example School");
    parameters.put("SenderEmail", "office@school.example");
    parameters.put("AdminEmail", "admin@school.example");
    parameters.putAll(Map.of("Issuer", issuer, "Audience", Issuer.AUDIENCE, "RolesClaim", "roles"));
  }

  void install(Map<String, String> overrides, List<StandIn> providers) {
    emulator.fixedApiId().ifPresent(id -> parameters.put("PublicUrl", account.apiUrl(id)));
    deploy(overrides);
    Aws aws = account.aws();
    Outputs outputs = Outputs.of(aws, SamTemplate.STACK);
    try (SecretsManagerClient secrets = aws.client(SecretsManagerClient.builder());
        SesClient ses = aws.client(SesClient.builder())) {
      for (StandIn provider : providers) {
        String id = outputs.get(provider.secretName());
        secrets.putSecretValue(
            put -> put.secretId(id).secretString(Json.write(provider.account())));
      }
      ses.verifyEmailIdentity(verify -> verify.emailAddress(parameters.get("SenderEmail")));
    }
  }

  /** An emulator tells a function no usable domain name, so the public URL is always set. */
  void deploy(Map<String, String> changes) {
    parameters.putAll(changes);
    deployment.apply(parameters);
    String apiId = Outputs.of(account.aws(), SamTemplate.STACK).get("ApiId");
    if (!account.apiUrl(apiId).equals(parameters.put("PublicUrl", account.apiUrl(apiId)))) {
      deployment.apply(parameters);
    }
    emulator.finishApi(apiId);
  }

  /** MiniStack, unlike AWS, gives the API a new id when a deployment changes its routes. */
  String apiUrl() {
    return requireNonNull(parameters.get("PublicUrl"));
  }
}
