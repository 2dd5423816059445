package dev.matricula.local.stack;

import dev.matricula.local.CannotRun;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.awaitility.Awaitility;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.services.cloudformation.CloudFormationClient;
import software.amazon.awssdk.services.cloudformation.model.Capability;
import software.amazon.awssdk.services.cloudformation.model.CloudFormationException;
import software.amazon.awssdk.services.cloudformation.model.Output;
import software.amazon.awssdk.services.cloudformation.model.Parameter;
import software.amazon.awssdk.services.cloudformation.model.Stack;
import software.amazon.awssdk.services.cloudformation.model.StackStatus;
import software.amazon.awssdk.services.s3.S3Client;

/** Packages the template as {@code sam package} does, and deploys it through CloudFormation. */
final class Deployment {
  private static final String BUCKET = "matricula-artifacts";
  private static final Pattern ARTIFACT = Pattern.compile("(?<=(?:CodeUri|DefinitionUri): )\\S+");

  private final CloudFormationClient cloudFormation;
  private final String templateUrl;
  private boolean created;

  Deployment(Account account, SamTemplate template) {
    cloudFormation = account.aws().client(CloudFormationClient.builder());
    try (S3Client s3 =
        account
            .aws()
            .client(
                S3Client.builder()
                    .forcePathStyle(true)
                    .requestChecksumCalculation(RequestChecksumCalculation.WHEN_REQUIRED)
                    .serviceConfiguration(config -> config.chunkedEncodingEnabled(false)))) {
      s3.createBucket(bucket -> bucket.bucket(BUCKET));
      ARTIFACT
          .matcher(template.text())
          .results()
          .map(found -> found.group())
          .distinct()
          .forEach(path -> s3.putObject(put -> put.bucket(BUCKET).key(path), Path.of(path)));
      s3.putObject(
          put -> put.bucket(BUCKET).key("template.yaml"),
          RequestBody.fromString(
              ARTIFACT.matcher(template.text()).replaceAll("s3://" + BUCKET + "/$0")));
    }
    templateUrl = account.endpoint() + "/" + BUCKET + "/template.yaml";
  }

  /** Creates the stack or updates it, and returns its outputs. */
  Map<String, String> apply(Map<String, String> parameters) {
    List<Parameter> values =
        parameters.entrySet().stream()
            .map(
                each ->
                    Parameter.builder()
                        .parameterKey(each.getKey())
                        .parameterValue(each.getValue())
                        .build())
            .toList();
    List<Capability> allowed =
        List.of(Capability.CAPABILITY_IAM, Capability.CAPABILITY_AUTO_EXPAND);
    try {
      if (created) {
        cloudFormation.updateStack(
            update ->
                update
                    .stackName(SamTemplate.STACK)
                    .templateURL(templateUrl)
                    .parameters(values)
                    .capabilities(allowed));
      } else {
        cloudFormation.createStack(
            create ->
                create
                    .stackName(SamTemplate.STACK)
                    .templateURL(templateUrl)
                    .parameters(values)
                    .capabilities(allowed));
      }
    } catch (CloudFormationException refused) {
      throw new CannotRun("the template was refused: " + refused.awsErrorDetails().errorMessage());
    }
    created = true;
    Stack stack =
        Awaitility.await()
            .atMost(Duration.ofMinutes(10))
            .until(
                () ->
                    cloudFormation
                        .describeStacks(describe -> describe.stackName(SamTemplate.STACK))
                        .stacks()
                        .get(0),
                found -> !found.stackStatusAsString().endsWith("IN_PROGRESS"));
    if (stack.stackStatus() != StackStatus.CREATE_COMPLETE
        && stack.stackStatus() != StackStatus.UPDATE_COMPLETE) {
      throw new CannotRun(
          "the deployment failed: "
              + cloudFormation
                  .describeStackEvents(describe -> describe.stackName(SamTemplate.STACK))
                  .stackEvents()
                  .stream()
                  .filter(event -> event.resourceStatusAsString().endsWith("FAILED"))
                  .map(event -> event.logicalResourceId() + ": " + event.resourceStatusReason())
                  .toList());
    }
    return stack.outputs().stream()
        .collect(Collectors.toMap(Output::outputKey, Output::outputValue));
  }
}
