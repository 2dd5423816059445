package dev.matricula.local.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.world.Wiring;
import dev.matricula.local.world.World;
import dev.matricula.shared.auth.Access;
import dev.matricula.shared.http.HttpFunction;
import dev.matricula.shared.http.Route;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Lists;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The spec must say what the template and the route tables say. */
class OpenApiTest {
  private record Row(String name, String access, Set<String> query, boolean token, boolean key) {}

  private final World world = new World(1);

  @Test
  void theSpecHasExactlyTheTemplatesRoutes() {
    List<String> described = OpenApi.OPERATIONS.stream().map(Operation::name).toList();
    List<String> routed =
        Wiring.TEMPLATE.endpoints().stream()
            .filter(each -> !each.method().equals("OPTIONS"))
            .map(each -> each.method() + " " + each.resource())
            .toList();
    assertThat(Lists.without(routed, described::contains)).as("add to docs/openapi.yaml").isEmpty();
    assertThat(Lists.without(described, routed::contains))
        .as("remove from docs/openapi.yaml")
        .isEmpty();
    assertThat(described).isNotEmpty();
  }

  @Test
  void theSpecAndTheRouteTablesAgreeOnAccessAndParameters() {
    List<Row> described = OpenApi.OPERATIONS.stream().map(OpenApiTest::row).toList();
    List<Row> declared =
        handlers(HttpFunction.class)
            .flatMap(each -> each.routes().stream())
            .map(OpenApiTest::row)
            .toList();
    assertThat(Lists.without(declared, described::contains))
        .as("declared so, but not so in docs/openapi.yaml")
        .isEmpty();
    assertThat(declared.size()).isEqualTo(described.size());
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
