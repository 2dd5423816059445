package dev.matricula.local.stack;

import dev.matricula.local.web.CannotRun;
import dev.matricula.shared.platform.Aws;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.awaitility.Awaitility;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.services.cloudformation.CloudFormationClient;
import software.amazon.awssdk.services.cloudformation.model.Capability;
import software.amazon.awssdk.services.cloudformation.model.CloudFormationException;
import software.amazon.awssdk.services.cloudformation.model.Parameter;
import software.amazon.awssdk.services.s3.S3Client;

/** Packages the template as {@code sam package} does, and deploys it through CloudFormation. */
public final class DirectDeployment implements Deployment {
  private static final String BUCKET = "matricula-artifacts";
  private static final Pattern ARTIFACT = Pattern.compile("(?<=(?:CodeUri|DefinitionUri): )\\S+");

  private final Aws aws;
  private final CloudFormationClient cloudFormation;
  private final String templateUrl;
  private boolean created;

  public DirectDeployment(Account account) {
    SamTemplate template = SamTemplate.read();
    aws = account.aws();
    cloudFormation = aws.client(CloudFormationClient.builder());
    try (S3Client s3 =
        aws.client(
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

  @Override
  public void apply(Map<String, String> parameters) {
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
    Outputs stack =
        Awaitility.await()
            .atMost(Duration.ofMinutes(10))
            .until(
                () -> Outputs.of(aws, SamTemplate.STACK),
                found -> !found.status().endsWith("IN_PROGRESS"));
    if (!stack.isDeployed()) {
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
  }
}
