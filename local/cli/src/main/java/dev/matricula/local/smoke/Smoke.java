package dev.matricula.local.smoke;

import dev.matricula.local.stack.Outputs;
import dev.matricula.local.stack.Tables;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.Network;
import dev.matricula.shared.platform.Aws;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import software.amazon.awssdk.services.lambda.LambdaClient;
import software.amazon.awssdk.services.ses.SesClient;
import software.amazon.awssdk.services.ses.model.VerificationStatus;
import software.amazon.awssdk.services.sfn.SfnClient;

/** The checks of a deployment. Each says what it saw, or throws. */
public final class Smoke {
  private final Aws aws;
  private final Outputs outputs;
  private final Map<String, Supplier<String>> checks = new LinkedHashMap<>();

  public Smoke(Aws aws, String stack, Duration patience) {
    this.aws = aws;
    this.outputs = Outputs.of(aws, stack);
    ApiProbe api = new ApiProbe(new Client(Network.INSTANCE, outputs.get("ApiUrl"), Map.of()));
    checks.put("Stack", this::deployed);
    checks.put("Tables", api::readsTables);
    checks.put("Tokens", api::refusesStrangers);
    checks.put("Webhooks", api::refusesUnsignedWebhooks);
    checks.put("Console", api::servesTheConsole);
    checks.put("Triggers", () -> triggersEnabled(stack));
    checks.put("Bus", () -> new BusProbe(Tables.of(aws, stack)).cross(patience));
    checks.put("Callback", () -> resumesAnExecution(stack, patience));
    checks.put("Mail", this::senderVerified);
  }

  /** Reports a line for each check, and tells whether all passed. */
  public boolean run(Consumer<String> report) {
    boolean passed = true;
    for (Map.Entry<String, Supplier<String>> check : checks.entrySet()) {
      try {
        report.accept("ok      " + check.getKey() + ": " + check.getValue().get());
      } catch (RuntimeException | AssertionError failure) {
        report.accept("FAILED  " + check.getKey() + ": " + failure.getMessage());
        passed = false;
      }
    }
    return passed;
  }

  private String deployed() {
    if (!outputs.isDeployed()) {
      throw new AssertionError("it is " + outputs.status());
    }
    return outputs.status();
  }

  /** The sweep would carry the probe across even if the stream's trigger were off. */
  private String triggersEnabled(String stack) {
    Map<String, String> triggers =
        Tables.physicalIds(aws, stack, "AWS::Lambda::EventSourceMapping");
    try (LambdaClient lambda = aws.client(LambdaClient.builder())) {
      for (Map.Entry<String, String> trigger : triggers.entrySet()) {
        String state = lambda.getEventSourceMapping(get -> get.uuid(trigger.getValue())).state();
        if (!state.equals("Enabled")) {
          throw new AssertionError(trigger.getKey() + " is " + state);
        }
      }
    }
    return "all " + triggers.size() + " stream and queue triggers are enabled";
  }

  /** Every saga waits for a function to call back, and only IAM can tell whether one may. */
  private String resumesAnExecution(String stack, Duration patience) {
    String probe = Tables.physicalIds(aws, stack, "AWS::StepFunctions::StateMachine").get("Probe");
    try (SfnClient sfn = aws.client(SfnClient.builder())) {
      String execution =
          sfn.startExecution(start -> start.stateMachineArn(probe).input("{}")).executionArn();
      String status =
          Awaitility.await()
              .pollInSameThread()
              .pollInterval(Duration.ofMillis(250))
              .atMost(patience)
              .until(
                  () -> sfn.describeExecution(get -> get.executionArn(execution)).statusAsString(),
                  found -> !found.equals("RUNNING"));
      if (!status.equals("SUCCEEDED")) {
        throw new AssertionError("the probe's execution ended as " + status);
      }
    }
    return "a function resumed an execution that waited for it";
  }

  /** SES takes the address itself, its domain, or any domain above that. */
  private String senderVerified() {
    String sender = outputs.parameter("SenderEmail");
    List<String> identities =
        Stream.iterate(
                sender,
                name -> name.contains("."),
                name -> name.substring(name.indexOf(name.contains("@") ? '@' : '.') + 1))
            .toList();
    try (SesClient ses = aws.client(SesClient.builder())) {
      if (ses
          .getIdentityVerificationAttributes(get -> get.identities(identities))
          .verificationAttributes()
          .values()
          .stream()
          .noneMatch(identity -> identity.verificationStatus() == VerificationStatus.SUCCESS)) {
        throw new AssertionError("SES has verified neither " + sender + " nor its domain");
      }
    }
    return "SES has verified " + sender;
  }
}
