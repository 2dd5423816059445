package dev.matricula.local.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import dev.matricula.local.stack.Account;
import dev.matricula.local.stack.SamTemplate;
import dev.matricula.local.web.Server;
import dev.matricula.local.world.Wiring;
import dev.matricula.local.world.World;
import dev.matricula.shared.http.HttpFunction;
import dev.matricula.shared.http.Permission;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.http.Route;
import dev.matricula.shared.platform.AwsPlatform;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.platform.Web;
import dev.matricula.shared.store.DynamoStore;
import dev.matricula.shared.store.Key;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URI;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What Lambda and API Gateway do to a handler, and an emulator does not. */
class HandlersOnAwsTest {
  private final List<Web.Call> calls = new CopyOnWriteArrayList<>();
  private final Server outside =
      new Server(
          0,
          call -> {
            calls.add(call);
            return Reply.empty(500);
          });

  @AfterEach
  void stop() {
    outside.close();
  }

  /** SnapStart runs a constructor during the deployment, and freezes whatever it has read. */
  @Test
  void noHandlerCallsAnyoneWhileItIsMadeOrKeptAlive() {
    for (Wiring.Lambda function : Wiring.TEMPLATE.functions().values()) {
      Map<String, String> settings = new HashMap<>(function.settings());
      settings.put("ISSUER", outside.url());
      settings.put("ENDPOINTS", outside.url() + " access.*");
      if (SamTemplate.handler(function.handler(), platform(settings))
          instanceof HttpFunction routed) {
        assertThat(
                routed.invoke(
                    "{\"source\": \"aws.events\", \"resources\": []}", "r", Duration.ofSeconds(28)))
            .isEqualTo("{}");
      }
    }
    assertThat(calls).isEmpty();
  }

  @Test
  void aRequestIsReadInTheShapeThatApiGatewayGivesIt() {
    Route echo =
        Route.stepwise(
            "POST",
            "/echo/{id}",
            Permission.PUBLIC,
            (transactions, request) ->
                Reply.ok(
                    List.of(
                        request.text(),
                        request.header("X-Name").orElse(""),
                        request.flag("dry_run", false),
                        request.path("id"),
                        request.baseUrl())));
    HttpFunction function = new HttpFunction(platform(Map.of()), List.of(echo)) {};
    String event =
        """
        {"resource": "/echo/{id}", "httpMethod": "POST", "headers": %s, "pathParameters": %s,
         "queryStringParameters": null, "isBase64Encoded": true, "body": %s,
         "requestContext": {"domainName": "api.example", "stage": "v1"}}""";

    assertThat(
            body(
                function,
                event.formatted("{\"x-name\": \"Ada\"}", "{\"id\": \"a%20b\"}", "\"0J7Qu9GP\"")))
        .isEqualTo("[\"Оля\",\"Ada\",false,\"a%20b\",\"https://api.example/v1\"]");
    assertThat(body(function, event.formatted(null, null, null)))
        .isEqualTo("[\"\",\"\",false,\"\",\"https://api.example/v1\"]");
  }

  /** A body reaches Lambda in base64, a third longer, and an invocation may have 6 MB. */
  @Test
  void noRoutePromisesALargerBodyThanLambdaTakes() {
    World world = new World(1);
    assertThat(
            Wiring.TEMPLATE.functions().keySet().stream()
                .map(world::handler)
                .flatMap(
                    handler ->
                        handler instanceof HttpFunction http
                            ? http.routes().stream()
                            : Stream.empty()))
        .isNotEmpty()
        .allSatisfy(route -> assertThat(route.bodyLimit() * 4L / 3).isLessThan(6_000_000));
  }

  @Test
  void keysThatDynamoDbLeavesUnprocessedAreAskedForAtGrowingGaps() {
    List<Long> asked = new CopyOnWriteArrayList<>();
    Map<String, Object> left =
        Map.of(
            "t", Map.of("Keys", List.of(Map.of("pk", Map.of("S", "a"), "sk", Map.of("S", "b")))));
    try (Server overloaded =
        new Server(
            0,
            call -> {
              asked.add(System.nanoTime());
              return Reply.ok(
                  Map.of(
                      "Responses",
                      Map.of(),
                      "UnprocessedKeys",
                      asked.size() < 5 ? left : Map.of()));
            })) {
      new DynamoStore(new Account(URI.create(overloaded.url())).aws())
          .get("t", List.of(new Key("a", "b")));
    }
    assertThat(Duration.ofNanos(asked.get(4) - asked.get(3)))
        .isGreaterThanOrEqualTo(Duration.ofMillis(200));
  }

  @Test
  void aReplyThatLambdaWouldDropIsAProblemThatSaysSo() {
    Route large =
        Route.stepwise(
            "GET",
            "/large",
            Permission.PUBLIC,
            (transactions, request) -> Reply.ok("x".repeat(6_000_000)));
    HttpFunction function = new HttpFunction(platform(Map.of()), List.of(large)) {};
    assertThat(body(function, "{\"resource\": \"/large\", \"httpMethod\": \"GET\"}"))
        .contains("too_large")
        .hasSizeLessThan(500);
  }

  private static String body(HttpFunction function, String event) {
    return JsonParser.parseString(function.invoke(event, "r", Duration.ofSeconds(28)))
        .getAsJsonObject()
        .get("body")
        .getAsString();
  }

  private Platform platform(Map<String, String> settings) {
    return new AwsPlatform(
        settings,
        new Account(URI.create(outside.url())).aws(),
        new PrintStream(OutputStream.nullOutputStream()));
  }
}
