package dev.matricula.local.iam;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.matricula.local.stack.SamTemplate;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What the template's roles allow. A wildcard is kept as written, so it equals no need. */
public record Policies(SamTemplate template) {
  private static final List<String> QUEUE_POLLER =
      List.of("ReceiveMessage", "DeleteMessage", "GetQueueAttributes");
  private static final List<String> QUEUE_RETRY = List.of("GetQueueUrl", "ChangeMessageVisibility");
  private static final List<String> STREAM_POLLER =
      List.of("DescribeStream", "GetRecords", "GetShardIterator");

  public Set<Permission> granted() {
    Set<Permission> granted = new HashSet<>();
    for (String role : template.resources("AWS::IAM::Role").keySet()) {
      for (JsonObject statement : statements(role)) {
        assertThat(statement.get("Effect").getAsString()).isEqualTo("Allow");
        for (JsonElement action : each(statement.get("Action"))) {
          for (JsonElement resource : each(statement.get("Resource"))) {
            granted.add(new Permission(role, action.getAsString(), resource(resource)));
          }
        }
      }
    }
    return granted;
  }

  public List<JsonObject> statements(String role) {
    JsonObject properties = template.properties(role);
    return (properties.has("Policies") ? each(properties.get("Policies")) : List.<JsonElement>of())
        .stream()
            .flatMap(
                policy ->
                    each(
                        policy.getAsJsonObject().getAsJsonObject("PolicyDocument").get("Statement"))
                        .stream())
            .map(JsonElement::getAsJsonObject)
            .toList();
  }

  /** What Lambda does in a function's name, and what any consumer does when a message fails. */
  public Set<Permission> neededByTriggers() {
    Set<Permission> needed = new HashSet<>();
    template
        .resources(SamTemplate.FUNCTION)
        .forEach(
            (id, function) -> {
              String role = roleOf(id);
              for (JsonObject trigger : SamTemplate.events(function, "SQS")) {
                Stream.concat(QUEUE_POLLER.stream(), QUEUE_RETRY.stream())
                    .forEach(
                        action ->
                            needed.add(
                                new Permission(
                                    role, "sqs:" + action, resource(trigger.get("Queue")))));
              }
              for (JsonObject trigger : SamTemplate.events(function, "DynamoDB")) {
                STREAM_POLLER.forEach(
                    action ->
                        needed.add(
                            new Permission(
                                role, "dynamodb:" + action, resource(trigger.get("Stream")))));
                needed.add(new Permission(role, "dynamodb:ListStreams", "*"));
              }
            });
    return needed;
  }

  public String roleOf(String function) {
    return SamTemplate.target(template.properties(function).get("Role"));
  }

  /** A logical id with any path below it, or else the end of an ARN. */
  private static String resource(JsonElement written) {
    if (written.isJsonPrimitive()) {
      return written.getAsString();
    }
    if (!written.getAsJsonObject().has("Sub")) {
      return SamTemplate.target(written)
          + (written.toString().contains(".StreamArn") ? "/stream" : "");
    }
    return SamTemplate.name(written)
        .replaceFirst("^\\$\\{(\\w+)\\.Arn}", "$1")
        .replaceFirst(
            "^arn:\\$\\{AWS::Partition}:(\\w+):\\$\\{AWS::Region}:\\$\\{AWS::AccountId}:", "$1:");
  }

  private static List<JsonElement> each(JsonElement oneOrMany) {
    return oneOrMany instanceof JsonArray many ? many.asList() : List.of(oneOrMany);
  }
}
