package dev.matricula.local.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.contract.OpenApi;
import dev.matricula.local.contract.Operation;
import dev.matricula.local.e2e.SharedStack.Exchange;
import dev.matricula.local.iam.Needs;
import dev.matricula.local.iam.Permission;
import dev.matricula.local.iam.Policies;
import dev.matricula.local.stack.SamTemplate;
import dev.matricula.local.web.Site;
import java.net.URI;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Holds what has passed through the shared stack against the spec, the schemas and the roles. A
 * class that is no tour extends itself with this, so that its traffic is judged in any order.
 */
final class Recording implements AfterAllCallback {
  private static final String API = SharedStack.STACK.addresses().apiUrl();

  @Override
  public void afterAll(ExtensionContext unused) {
    SharedStack.STACK.awaitQuiet();
    assertThat(replyFaults()).as("replies outside the spec").isEmpty();
    assertThat(eventFaults()).as("events outside their schemas").isEmpty();
    assertThat(strangeWebhooks()).as("webhooks outside the spec").isEmpty();
    assertThat(neededPermissions()).isSubsetOf(new Policies(SamTemplate.read()).granted());
  }

  static Stream<String> replyFaults() {
    return exchanges().flatMap(Recording::faults).distinct();
  }

  static Stream<String> eventFaults() {
    return Published.events().flatMap(event -> OpenApi.eventFaults(event).stream()).distinct();
  }

  /** The bodies that are not exactly one of the spec's webhooks. */
  static Stream<String> strangeWebhooks() {
    return SharedStack.LMS.calls().stream()
        .map(call -> call.body())
        .filter(
            body ->
                OpenApi.WEBHOOKS.stream().filter(hook -> hook.requestFaults(body).isEmpty()).count()
                    != 1);
  }

  /** The names of the operations that have succeeded. */
  static Set<String> succeeded() {
    return exchanges()
        .filter(each -> each.reply().status() < 400)
        .flatMap(each -> operation(each).stream())
        .map(Operation::name)
        .collect(Collectors.toSet());
  }

  static Set<Permission> neededPermissions() {
    SamTemplate template = SamTemplate.read();
    Policies policies = new Policies(template);
    Map<String, String> roles =
        template.resources(SamTemplate.FUNCTION).keySet().stream()
            .collect(Collectors.toMap(template::functionName, policies::roleOf));
    Needs needs = new Needs(SharedStack.STACK.account().aws());
    Set<Permission> needed = new HashSet<>(policies.neededByTriggers());
    SharedStack.AWS_CALLS.forEach(
        call -> needs.of(roles.get(call.function()), call.request()).forEach(needed::add));
    return needed;
  }

  /** Preflights belong to CORS, which OpenAPI does not describe. */
  private static Stream<Exchange> exchanges() {
    return SharedStack.EXCHANGES.stream()
        .filter(each -> each.call().uri().toString().startsWith(API + "/"))
        .filter(each -> !each.call().method().equals("OPTIONS"));
  }

  private static Optional<Operation> operation(Exchange exchange) {
    return OpenApi.find(
        exchange.call().method(),
        exchange.call().uri().getRawPath().substring(URI.create(API).getRawPath().length()));
  }

  /** A route that the spec lacks may only be refused. */
  private static Stream<String> faults(Exchange exchange) {
    return operation(exchange)
        .map(operation -> operation.faults(exchange.call(), exchange.reply()).stream())
        .orElseGet(
            () ->
                exchange.reply().status() / 100 == 4
                    ? Stream.empty()
                    : Stream.of(Site.route(exchange.call()) + " is not in the spec"));
  }
}
