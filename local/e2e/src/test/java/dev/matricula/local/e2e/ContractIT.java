package dev.matricula.local.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.Catalog;
import dev.matricula.local.contract.OpenApi;
import dev.matricula.local.contract.Operation;
import dev.matricula.local.web.Site;
import dev.matricula.shared.outbox.EventType;
import java.net.URI;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/**
 * Holds all that the other end-to-end tests saw against the spec and the events' schemas. The tours
 * make that record complete, so it fails when it runs without them.
 */
@Order(Integer.MAX_VALUE)
class ContractIT {
  private static final String API = SharedStack.STACK.addresses().apiUrl();

  @BeforeAll
  static void letTheLastEventsArrive() {
    SharedStack.STACK.awaitQuiet();
  }

  @Test
  void everyReplyIsInTheSpec() {
    assertThat(exchanges().flatMap(ContractIT::faults).distinct()).isEmpty();
  }

  @Test
  void everyOperationHasSucceeded() {
    assertThat(
            exchanges()
                .filter(each -> each.reply().status() < 400)
                .flatMap(each -> operation(each).stream())
                .map(Operation::name)
                .distinct())
        .containsExactlyInAnyOrderElementsOf(
            OpenApi.OPERATIONS.stream().map(Operation::name).toList());
  }

  @Test
  void everyEventFitsItsSchema() {
    assertThat(SharedStack.AWS_CALLS).isNotEmpty();
    assertThat(Published.events().flatMap(event -> OpenApi.eventFaults(event).stream()).distinct())
        .isEmpty();
  }

  @Test
  void everyTypeOfEventHasBeenPublished() {
    assertThat(Published.types())
        .containsExactlyInAnyOrderElementsOf(Catalog.all().stream().map(EventType::name).toList());
  }

  @Test
  void everyOutgoingWebhookIsOneOfTheSpecs() {
    assertThat(SharedStack.LMS_INBOX)
        .isNotEmpty()
        .allSatisfy(
            call ->
                assertThat(OpenApi.WEBHOOKS)
                    .filteredOn(hook -> hook.requestFaults(call.body()).isEmpty())
                    .as(call.body())
                    .hasSize(1));
  }

  /** Preflights belong to CORS, which OpenAPI does not describe. */
  private static Stream<SharedStack.Exchange> exchanges() {
    return SharedStack.EXCHANGES.stream()
        .filter(each -> each.call().uri().toString().startsWith(API + "/"))
        .filter(each -> !each.call().method().equals("OPTIONS"));
  }

  private static Optional<Operation> operation(SharedStack.Exchange exchange) {
    return OpenApi.find(
        exchange.call().method(),
        exchange.call().uri().getRawPath().substring(URI.create(API).getRawPath().length()));
  }

  /** A route that the spec lacks may only be refused. */
  private static Stream<String> faults(SharedStack.Exchange exchange) {
    return operation(exchange)
        .map(operation -> operation.faults(exchange.call(), exchange.reply()).stream())
        .orElseGet(
            () ->
                exchange.reply().status() / 100 == 4
                    ? Stream.empty()
                    : Stream.of(Site.route(exchange.call()) + " is not in the spec"));
  }
}
