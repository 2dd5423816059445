package dev.matricula.local.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.matricula.local.iam.Permission;
import dev.matricula.local.iam.Policies;
import dev.matricula.local.stack.SamTemplate;
import dev.matricula.local.world.Wiring;
import dev.matricula.shared.json.Json;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.events.AliasEvent;

/** Mistakes in the template that an emulator forgives and AWS does not. */
class TemplateOnAwsTest {
  private final SamTemplate template = SamTemplate.read();
  private final Map<String, JsonObject> functions = template.resources(SamTemplate.FUNCTION);
  private final List<String> routedIds =
      Wiring.TEMPLATE.endpoints().stream().map(Wiring.Endpoint::function).distinct().toList();
  private final List<JsonObject> routed = routedIds.stream().map(functions::get).toList();
  private final JsonObject api = template.properties("Api");

  @Test
  void eachRuleMaySendToItsQueueAndItsDeadLetterQueueAndToNoOther() {
    List<String> needed = new ArrayList<>();
    template
        .resources("AWS::Events::Rule")
        .forEach(
            (id, rule) -> {
              for (JsonElement target : rule.getAsJsonArray("Targets")) {
                needed.add(id + " " + SamTemplate.target(at(target, "Arn")));
                needed.add(id + " " + SamTemplate.target(at(target, "DeadLetterConfig", "Arn")));
              }
            });
    assertThat(template.resources("AWS::SQS::QueuePolicy").values())
        .isNotEmpty()
        .map(TemplateOnAwsTest::ruleAndQueue)
        .containsExactlyInAnyOrderElementsOf(needed);
  }

  @Test
  void eachStateMachineMayInvokeExactlyTheFunctionsThatItNames() {
    assertThat(template.resources("AWS::Serverless::StateMachine").values())
        .isNotEmpty()
        .allSatisfy(
            machine -> {
              Set<String> named =
                  found(
                      "\\$\\{(\\w+)}",
                      SamTemplate.file(machine.get("DefinitionUri").getAsString()));
              assertThat(machine.getAsJsonObject("DefinitionSubstitutions").keySet())
                  .isEqualTo(named);
              assertThat(machine.getAsJsonArray("Policies"))
                  .map(
                      policy ->
                          SamTemplate.target(at(policy, "LambdaInvokePolicy", "FunctionName")))
                  .containsExactlyInAnyOrderElementsOf(
                      named.stream().filter(functions::containsKey).toList());
            });
  }

  @Test
  void aParameterThatAnAliasedFunctionReadsIsPartOfItsVersion() {
    Set<String> parameters = template.tree().getAsJsonObject("Parameters").keySet();
    assertThat(routed)
        .isNotEmpty()
        .allSatisfy(
            function -> {
              JsonObject read = function.deepCopy();
              JsonElement hashed = template.properties("Settings").get("Values");
              assertThat(
                      List.of(
                          read.get("VersionDescription"),
                          at(read, "Environment", "Variables", "PARAMETERS")))
                  .containsOnly(Json.tree(Map.of("GetAtt", "Settings.Digest")));
              assertThat(function.get("AutoPublishAliasAllProperties").getAsBoolean()).isTrue();
              assertThat(found("(\\w+)", read.toString()))
                  .filteredOn(parameters::contains)
                  .isSubsetOf(found("(\\w+)", hashed.toString()));
            });
  }

  @Test
  void nothingNeedsWhatANewAccountLacks() {
    assertThat(template.text())
        .doesNotContain("ReservedConcurrentExecutions", "ProvisionedConcurrency");
    assertThat(at(api, "AccessLogSetting", "If").getAsJsonArray().get(0).getAsString())
        .isEqualTo("HasAccessLogs");
    assertThat(at(template.tree(), "Parameters", "AccessLogs", "Default").getAsBoolean()).isFalse();
  }

  @Test
  void everySnapshotIsUsedDailySoThatLambdaKeepsIt() {
    assertThat(functions.values())
        .filteredOn(function -> function.has("SnapStart"))
        .containsExactlyElementsOf(routed)
        .allSatisfy(
            function ->
                assertThat(SamTemplate.events(function, "Schedule"))
                    .map(each -> each.get("Schedule").getAsString())
                    .contains("rate(1 day)"));
  }

  @Test
  void theApiIsRegionalPassesPdfsAndAnswersUnknownRoutesWith404() {
    assertThat(at(api, "EndpointConfiguration", "Type").getAsString()).isEqualTo("REGIONAL");
    assertThat(api.keySet()).contains("OpenApiVersion").doesNotContain("Cors");
    assertThat(api.getAsJsonArray("BinaryMediaTypes")).containsExactly(new JsonPrimitive("*~1*"));
    assertThat(at(api, "GatewayResponses", "MISSING_AUTHENTICATION_TOKEN", "StatusCode").getAsInt())
        .isEqualTo(404);
  }

  @Test
  void aRoutedFunctionEndsBeforeTheApiGivesUp() {
    assertThat(routed).isNotEmpty().allMatch(function -> function.get("Timeout").getAsInt() < 29);
  }

  @Test
  void thisApiAloneMayInvokeTheAliasOfEachRoutedFunction() {
    assertThat(template.resources("AWS::Lambda::Permission").values())
        .allSatisfy(
            permission -> {
              assertThat(at(permission, "Action").getAsString()).isEqualTo("lambda:InvokeFunction");
              assertThat(at(permission, "Principal").getAsString())
                  .isEqualTo("apigateway.amazonaws.com");
              assertThat(at(permission, "SourceArn", "Sub").getAsString()).endsWith(":${Api}/*");
            })
        .map(permission -> at(permission, "FunctionName", "Ref").getAsString())
        .containsExactlyInAnyOrderElementsOf(routedIds.stream().map(id -> id + ".Alias").toList());
  }

  @Test
  void aFunctionThatPublishesIsUpdatedAfterEveryRule() {
    assertThat(functions.keySet())
        .filteredOn(
            id ->
                functions.get(id).get("Handler").getAsString().contains("Context$")
                    && !id.equals("CertificatePdf")
                    && functions.get(id).toString().contains("OUTBOX_TABLE"))
        .isNotEmpty()
        .allSatisfy(
            id ->
                assertThat(at(template.tree(), "Resources", id, "DependsOn"))
                    .as(id)
                    .isEqualTo(Json.tree(template.resources("AWS::Events::Rule").keySet())));
  }

  @Test
  void whatIsUploadedHasNoAliasesWhichCloudFormationRefuses() {
    assertThat(new Yaml().parse(new StringReader(template.text())))
        .noneMatch(event -> event instanceof AliasEvent);
  }

  @Test
  void dataOutlivesTheStackButNotAFirstDeploymentThatFails() {
    assertThat(template.tree().get("Transform").toString())
        .as("it is reported to refuse RetainExceptOnCreate")
        .doesNotContain("LanguageExtensions");
    assertThat(
            Stream.of("DynamoDB::Table", "Cognito::UserPool", "Cognito::UserPoolGroup")
                .flatMap(type -> template.resources("AWS::" + type).keySet().stream()))
        .isNotEmpty()
        .allSatisfy(
            id -> {
              assertThat(at(template.tree(), "Resources", id, "DeletionPolicy").getAsString())
                  .isEqualTo("RetainExceptOnCreate");
              assertThat(at(template.tree(), "Resources", id, "UpdateReplacePolicy").getAsString())
                  .isEqualTo("Retain");
            });
  }

  @Test
  void anActionWithNoResourceTypeIsGrantedOnEveryResource() {
    assertThat(new Policies(template).granted())
        .contains(new Permission("EnrollmentRole", "states:SendTaskSuccess", "*"));
  }

  @Test
  void aChangedAdminEmailReplacesNoAccount() {
    assertThat(template.properties("FirstStaff").toString()).doesNotContain("AdminEmail");
  }

  @Test
  void lambdasThrottlesHaveAnAlarm() {
    assertThat(template.resources("AWS::CloudWatch::Alarm").values())
        .map(alarm -> alarm.get("Namespace") + " " + alarm.get("MetricName"))
        .contains("\"AWS/Lambda\" \"Throttles\"");
  }

  private static String ruleAndQueue(JsonObject policy) {
    JsonElement statement = at(policy, "PolicyDocument", "Statement").getAsJsonArray().get(0);
    String queue = SamTemplate.target(policy.getAsJsonArray("Queues").get(0));
    assertThat(at(statement, "Principal", "Service").getAsString())
        .isEqualTo("events.amazonaws.com");
    assertThat(at(statement, "Action").getAsString()).isEqualTo("sqs:SendMessage");
    assertThat(SamTemplate.target(at(statement, "Resource"))).isEqualTo(queue);
    return SamTemplate.target(at(statement, "Condition", "ArnEquals", "aws:SourceArn"))
        + " "
        + queue;
  }

  private static JsonElement at(JsonElement start, String... path) {
    return Stream.of(path)
        .reduce(start, (node, step) -> node.getAsJsonObject().get(step), (a, b) -> b);
  }

  private static Set<String> found(String pattern, String text) {
    return Pattern.compile(pattern)
        .matcher(text)
        .results()
        .map(match -> match.group(1))
        .collect(Collectors.toSet());
  }
}
