package dev.matricula.local.upgrade;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.matricula.local.stack.SamTemplate;
import dev.matricula.local.stack.Tables;
import dev.matricula.shared.platform.Aws;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import software.amazon.awssdk.services.cloudformation.CloudFormationClient;
import software.amazon.awssdk.services.cloudformation.model.TemplateStage;
import software.amazon.awssdk.services.secretsmanager.SecretsManagerClient;

/** The facts about a stack's tables, queues, secrets and pool that an upgrade must not change. */
final class LastingResources {
  private static final String SECRET = "AWS::SecretsManager::Secret";

  /**
   * A change to one of these replaces a table, a queue or a secret, or gives a secret a new value.
   * Those of a pool can be set only when it is created.
   */
  private static final Map<String, List<String>> FIXED_PROPERTIES =
      Map.of(
          "AWS::DynamoDB::Table",
          List.of("TableName", "KeySchema", "LocalSecondaryIndexes", "ImportSourceSpecification"),
          "AWS::SQS::Queue",
          List.of("QueueName", "FifoQueue"),
          SECRET,
          List.of("Name", "SecretString", "GenerateSecretString"),
          "AWS::Cognito::UserPool",
          List.of("UsernameAttributes", "AliasAttributes", "UsernameConfiguration", "Schema"));

  private LastingResources() {}

  /** Each fact goes by a name such as {@code OutboxTable.KeySchema}. */
  static Map<String, String> of(Aws aws) {
    Map<String, String> facts = new TreeMap<>();
    declared(aws)
        .asMap()
        .forEach((id, resource) -> describe(id, resource.getAsJsonObject(), facts));
    for (String type : FIXED_PROPERTIES.keySet()) {
      Tables.physicalIds(aws, SamTemplate.STACK, type)
          .forEach((id, physical) -> facts.put(id + ".PhysicalId", physical));
    }
    try (SecretsManagerClient secrets = aws.client(SecretsManagerClient.builder())) {
      Tables.physicalIds(aws, SamTemplate.STACK, SECRET)
          .forEach(
              (id, arn) ->
                  facts.put(
                      id + ".Value",
                      secrets.getSecretValue(get -> get.secretId(arn)).secretString()));
    }
    return facts;
  }

  /** The template after its transforms. It has the pool too, which the emulator cannot deploy. */
  private static JsonObject declared(Aws aws) {
    try (CloudFormationClient cloudFormation = aws.client(CloudFormationClient.builder())) {
      String template =
          cloudFormation
              .getTemplate(
                  get -> get.stackName(SamTemplate.STACK).templateStage(TemplateStage.PROCESSED))
              .templateBody();
      return JsonParser.parseString(template).getAsJsonObject().getAsJsonObject("Resources");
    }
  }

  private static void describe(String id, JsonObject resource, Map<String, String> facts) {
    String type = resource.get("Type").getAsString();
    // On AWS, the API keeps its address for as long as it keeps its logical id.
    if (FIXED_PROPERTIES.containsKey(type) || type.equals("AWS::ApiGateway::RestApi")) {
      facts.put(id + ".Type", type);
      facts.put(id + ".Condition", String.valueOf(resource.get("Condition")));
      for (String name : FIXED_PROPERTIES.getOrDefault(type, List.of())) {
        facts.put(
            id + "." + name, String.valueOf(resource.getAsJsonObject("Properties").get(name)));
      }
    }
  }
}
