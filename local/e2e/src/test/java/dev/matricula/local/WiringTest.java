package dev.matricula.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.stack.PythonTools;
import dev.matricula.local.world.Wiring;
import dev.matricula.reporting.operations.DeadLetters;
import org.junit.jupiter.api.Test;

/** What is written by hand about queues and events must agree, and the template must be valid. */
class WiringTest {
  @Test
  void eachQueueOutwaitsItsFunctionAndHasItsDeadLettersCollected() {
    assertThat(Wiring.TEMPLATE.queues().values())
        .allSatisfy(
            queue -> {
              assertThat(queue.visibility())
                  .isGreaterThanOrEqualTo(
                      Wiring.TEMPLATE.functions().get(queue.function()).timeout().multipliedBy(6));
              if (!queue.hears().isEmpty()) {
                assertThat(Wiring.TEMPLATE.queues().get(queue.deadLetters()).arn())
                    .isEqualTo(queue.arn() + DeadLetters.SUFFIX);
              }
            });
  }

  @Test
  void cfnLintFindsNothing() throws Exception {
    Process lint = PythonTools.command("cfn-lint", "template.yaml").start();
    assertThat(new String(lint.getInputStream().readAllBytes(), UTF_8)).isEmpty();
    assertThat(lint.waitFor()).isZero();
  }
}
