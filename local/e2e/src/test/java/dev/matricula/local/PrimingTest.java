package dev.matricula.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.stack.Account;
import dev.matricula.local.stack.SamTemplate;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.Server;
import dev.matricula.local.web.Site;
import dev.matricula.local.world.ApiGateway;
import dev.matricula.local.world.Wiring;
import dev.matricula.local.world.World;
import dev.matricula.shared.http.HttpFunction;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.platform.AwsPlatform;
import dev.matricula.shared.platform.Web;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.net.URI;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What SnapStart's snapshot is prepared with. */
class PrimingTest {
  private final List<Web.Call> calls = new CopyOnWriteArrayList<>();
  private final ByteArrayOutputStream logs = new ByteArrayOutputStream();

  /** Stands for AWS and for the issuer, and notes who calls. */
  private final Server outside =
      new Server(
          0,
          call -> {
            calls.add(call);
            return Reply.empty(404);
          });

  static Stream<String> routedFunctions() {
    return Wiring.TEMPLATE.endpoints().stream().map(Wiring.Endpoint::function).distinct();
  }

  @AfterEach
  void stop() {
    outside.close();
  }

  @ParameterizedTest
  @MethodSource("routedFunctions")
  void everySampleSucceedsAndNothingLeavesTheProcess(String function) {
    HttpFunction handler = handler(function);

    List<String> replies = handler.prime();

    assertThat(replies).allMatch(reply -> reply.matches("\\{\"statusCode\":[23]0.*"));
    assertThat(replies.isEmpty()).isEqualTo(function.equals("ErasureApi"));
    assertThat(calls).isEmpty();
    assertThat(logs.size()).isZero();
  }

  @Test
  void aPrimedFunctionStillAsksTheRealIssuerAndTheRealStore() {
    HttpFunction handler = handler("EnrollmentApi");
    handler.prime();
    Client caller =
        new Client(
            call ->
                ApiGateway.route(
                    call,
                    (function, input) ->
                        Optional.of(handler.invoke(input, "request", Duration.ofSeconds(10)))),
            World.API,
            Map.of());

    caller.bearing("any").get("/me").expect(503);
    caller.get("/cohorts/sample").expect(503);

    assertThat(calls)
        .extracting(Site::route)
        .containsExactly("GET /.well-known/openid-configuration", "POST /");
  }

  private HttpFunction handler(String function) {
    Wiring.Lambda lambda = Wiring.TEMPLATE.functions().get(function);
    Map<String, String> settings = new HashMap<>(lambda.settings());
    settings.put("ISSUER", outside.url());
    return (HttpFunction)
        SamTemplate.handler(
            lambda.handler(),
            new AwsPlatform(
                settings,
                new Account(URI.create(outside.url())).aws(),
                new PrintStream(logs, true, UTF_8)));
  }
}
