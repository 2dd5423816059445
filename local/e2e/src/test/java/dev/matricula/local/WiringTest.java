package dev.matricula.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.stack.PythonTools;
import dev.matricula.local.world.Wiring;
import dev.matricula.local.world.World;
import dev.matricula.reporting.operations.DeadLetters;
import dev.matricula.shared.auth.Access;
import dev.matricula.shared.http.HttpFunction;
import dev.matricula.shared.http.Route;
import dev.matricula.shared.queue.EventFunction;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The template, the route tables and the consumers' tables must say the same. */
class WiringTest {
  private final World world = new World(1);

  @Test
  void theTemplateRoutesExactlyWhatEachFunctionServes() {
    Set<Wiring.Endpoint> served = new HashSet<>();
    for (String id : Wiring.TEMPLATE.functions().keySet()) {
      for (Route route :
          world.handler(id) instanceof HttpFunction http ? http.routes() : List.<Route>of()) {
        served.add(new Wiring.Endpoint(route.method(), route.resource(), id));
        if (route.access() != Access.PUBLIC && route.access() != Access.SIGNATURE) {
          assertThat(Wiring.TEMPLATE.endpoints())
              .contains(new Wiring.Endpoint("OPTIONS", route.resource(), id));
        }
      }
    }
    assertThat(Wiring.TEMPLATE.endpoints())
        .filteredOn(each -> !each.method().equals("OPTIONS"))
        .containsExactlyInAnyOrderElementsOf(served);
  }

  @Test
  void eachRuleMatchesExactlyWhatItsConsumerReactsTo() {
    assertThat(Wiring.TEMPLATE.queues().values())
        .filteredOn(queue -> world.handler(queue.function()) instanceof EventFunction)
        .isNotEmpty()
        .allSatisfy(
            queue ->
                assertThat(queue.hears())
                    .as(queue.id())
                    .isEqualTo(((EventFunction) world.handler(queue.function())).subscriptions()));
  }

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
