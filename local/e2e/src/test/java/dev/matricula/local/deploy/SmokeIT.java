package dev.matricula.local.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.stack.Ports;
import dev.matricula.local.stack.SamTemplate;
import dev.matricula.local.stack.Stack;
import dev.matricula.local.stack.Tables;
import dev.matricula.local.web.Server;
import dev.matricula.shared.platform.Aws;
import java.util.Map;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.lambda.LambdaClient;

/** It breaks things, so it has a stack of its own. */
class SmokeIT {
  @Test
  void passesOnASoundStackAndNamesEachPartThatIsBroken() {
    Ports ports = Ports.free();
    try (Stack stack = Stack.start(ports, Map.of())) {
      assertThat(Ran.smoke(stack, "--stack", SamTemplate.STACK).succeeded())
          .contains("ok      Bus", "ok      Callback")
          .doesNotContain("FAILED");

      Ran absent = Ran.smoke(stack, "--stack", "no-such-stack");
      assertThat(absent.status()).isEqualTo(2);
      assertThat(absent.output()).contains("the stack cannot be read");

      String notAnIssuer = Server.url(ports.host());
      stack.redeploy(Map.of("SenderEmail", "unverified@elsewhere.example", "Issuer", notAnIssuer));
      cutReportingOff(stack.account().aws());
      Ran broken = Ran.smoke(stack, "--stack", SamTemplate.STACK, "--patience", "5");
      assertThat(broken.status()).isEqualTo(1);
      assertThat(broken.output())
          .contains(
              "FAILED  Tokens",
              "FAILED  Triggers",
              "FAILED  Bus",
              "FAILED  Mail",
              "ok      Tables");
    }
  }

  private static void cutReportingOff(Aws aws) {
    String trigger =
        Tables.physicalIds(aws, SamTemplate.STACK, "AWS::Lambda::EventSourceMapping")
            .get("ReportingEventsMessages");
    try (LambdaClient lambda = aws.client(LambdaClient.builder())) {
      lambda.updateEventSourceMapping(update -> update.uuid(trigger).enabled(false));
    }
  }
}
