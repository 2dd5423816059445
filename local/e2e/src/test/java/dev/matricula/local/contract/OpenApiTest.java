package dev.matricula.local.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.Catalog;
import dev.matricula.local.world.Wiring;
import dev.matricula.local.world.World;
import dev.matricula.notifications.NotificationsContext;
import dev.matricula.shared.auth.Access;
import dev.matricula.shared.http.HttpFunction;
import dev.matricula.shared.http.Route;
import dev.matricula.shared.json.Json;
import java.io.File;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The spec must say what the template, the route tables and the catalogue of events say. */
class OpenApiTest {
  private record Row(String name, String access, Set<String> query, boolean token, boolean key) {}

  private final World world = new World(1);

  @Test
  void theSpecHasExactlyTheTemplatesRoutes() {
    assertThat(OpenApi.OPERATIONS)
        .map(Operation::name)
        .containsExactlyInAnyOrderElementsOf(
            Wiring.TEMPLATE.endpoints().stream()
                .filter(each -> !each.method().equals("OPTIONS"))
                .map(each -> each.method() + " " + each.resource())
                .toList());
  }

  @Test
  void theSpecAndTheRouteTablesAgreeOnAccessAndParameters() {
    assertThat(OpenApi.OPERATIONS)
        .map(OpenApiTest::row)
        .containsExactlyInAnyOrderElementsOf(
            handlers(HttpFunction.class)
                .flatMap(each -> each.routes().stream())
                .map(OpenApiTest::row)
                .toList());
  }

  @Test
  void eachTypeOfEventHasASchemaOfItsData() {
    assertThat(new File("docs/schemas/events").list())
        .containsExactlyInAnyOrderElementsOf(
            Catalog.all().stream().map(type -> type.name() + ".json").toList());
    assertThat(Catalog.all())
        .allSatisfy(
            type ->
                assertThat(
                        Schemas.read("schemas/events/" + type.name() + ".json").get("properties"))
                    .isEqualTo(
                        Json.tree(
                            Map.of(
                                "type", Map.of("const", type.name()),
                                "data",
                                    Map.of(
                                        "$ref",
                                        "../" + type.format().type().getSimpleName() + ".json")))));
  }

  @Test
  void theWebhooksListExactlyTheEventsThatCanBeSent() {
    Pattern schema = Pattern.compile("schemas/events/([\\w.]+)\\.json");
    assertThat(
            OpenApi.WEBHOOKS.stream()
                .flatMap(hook -> schema.matcher(hook.node().toString()).results())
                .map(found -> found.group(1)))
        .containsExactlyInAnyOrderElementsOf(
            handlers(NotificationsContext.Webhooks.class)
                .flatMap(each -> each.subscriptions().stream())
                .filter(type -> !type.endsWith(".restated"))
                .toList());
  }

  private <T> Stream<T> handlers(Class<T> kind) {
    return Wiring.TEMPLATE.functions().keySet().stream()
        .map(world::handler)
        .filter(kind::isInstance)
        .map(kind::cast);
  }

  private static Row row(Operation operation) {
    return new Row(
        operation.name(),
        operation.access(),
        operation.parameters("query"),
        !operation.node().has("security"),
        operation.parameters("header").contains("Idempotency-Key"));
  }

  private static Row row(Route route) {
    boolean token = route.access() != Access.PUBLIC && route.access() != Access.SIGNATURE;
    return new Row(
        route.method() + " " + route.resource(),
        Json.word(route.access()),
        route.queryNames(),
        token,
        token && route.method().equals("POST"));
  }
}
