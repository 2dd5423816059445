package dev.matricula.local.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.Catalog;
import dev.matricula.local.contract.Example;
import dev.matricula.local.contract.OpenApi;
import dev.matricula.local.contract.Operation;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import dev.matricula.shared.outbox.EventType;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * Holds the tours against the spec and the events' schemas. An operation that no tour reaches is
 * called with the spec's own example, so a small new route needs no tour.
 */
class ContractIT {
  private static final Visit VISIT = new Visit(SharedStack.STACK);

  private static Map<String, Response> examples;

  @BeforeAll
  static void callEveryOperation() throws Throwable {
    Tours.playAll();
    Set<String> toured = Recording.succeeded();
    examples =
        OpenApi.OPERATIONS.stream()
            .filter(operation -> !toured.contains(operation.name()))
            .collect(Collectors.toMap(Operation::name, ContractIT::callWithItsExample));
    SharedStack.STACK.awaitQuiet();
  }

  @Test
  void everyReplyIsInTheSpec() {
    assertThat(Recording.replyFaults()).isEmpty();
  }

  @Test
  void everyOperationHasSucceeded() {
    assertThat(Recording.succeeded())
        .as("Mend the example or add a tour. The examples were answered with %s", examples)
        .containsExactlyInAnyOrderElementsOf(
            OpenApi.OPERATIONS.stream().map(Operation::name).toList());
  }

  @Test
  void anExampleHasItsBodyAndItsRequiredHeaders() {
    Operation refund = OpenApi.find("POST", "/enrollments/any/refunds").orElseThrow();
    assertThat(callWithItsExample(refund).expect(201).number("amount.amount")).isEqualTo(50_000);
  }

  @Test
  void everyEventFitsItsSchema() {
    assertThat(Published.events()).isNotEmpty();
    assertThat(Recording.eventFaults()).isEmpty();
  }

  @Test
  void everyTypeOfEventHasBeenPublished() {
    assertThat(Published.types())
        .containsExactlyInAnyOrderElementsOf(Catalog.all().stream().map(EventType::name).toList());
  }

  @Test
  void everyOutgoingWebhookIsOneOfTheSpecs() {
    assertThat(SharedStack.LMS.calls()).isNotEmpty();
    assertThat(Recording.strangeWebhooks()).isEmpty();
  }

  /** Each call has a confirmed enrollment and a cohort of its own, so that none spoils another. */
  private static Response callWithItsExample(Operation operation) {
    String name = "example-" + UUID.randomUUID();
    VISIT.school().createCohort(name, 5, Map.of());
    String enrollment = School.idOf(VISIT.admitted(name, name));
    return new Example(operation)
        .send(
            VISIT.staff().with("Idempotency-Key", name),
            Map.of("cohorts", name, "enrollments", enrollment));
  }
}
