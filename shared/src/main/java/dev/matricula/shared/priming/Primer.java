package dev.matricula.shared.priming;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyRequestEvent;
import com.nimbusds.jose.JOSEException;
import dev.matricula.shared.auth.Access;
import dev.matricula.shared.auth.Identity;
import dev.matricula.shared.auth.OidcIdentity;
import dev.matricula.shared.http.HttpFunction;
import dev.matricula.shared.http.Route;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.platform.StandardWebhooks;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Sends sample requests through a twin of a function, so that the JVM has loaded and linked all
 * that a real one needs. The twin runs on a {@link PrimingPlatform} and is dropped afterwards.
 */
public final class Primer {
  private static final int ROUNDS = 3;
  private static final Pattern PARAMETER = Pattern.compile("\\{(\\w+)}");

  private final Samples samples;
  private final HttpFunction twin;
  private final String student;
  private final String staff;

  public static List<String> prime(Class<? extends HttpFunction> handler, Platform original) {
    Primer primer = new Primer(handler, original);
    for (int round = 1; round < ROUNDS; round++) {
      primer.play();
    }
    // Making a client calls nothing, and an AWS one asks for credentials only on its first call.
    original.option("TABLE").ifPresent(table -> original.store());
    if (primer.samples.secret() != null) {
      original.secrets();
    }
    if (primer.samples.webReply() != null) {
      original.web();
    }
    return primer.play();
  }

  private Primer(Class<? extends HttpFunction> handler, Platform original) {
    samples = Samples.of(handler);
    Map<String, String> overrides = new HashMap<>(MockIssuer.SETTINGS);
    overrides.put(Snapshot.INITIALIZATION, "priming");
    Platform platform =
        new PrimingPlatform(
            original, overrides, samples.awsReply(), String.valueOf(samples.webReply()));
    try {
      MockIssuer issuer = new MockIssuer();
      platform.connect(Identity.class, aws -> new OidcIdentity(platform, issuer));
      student = issuer.token(platform, List.of());
      staff = issuer.token(platform, List.of("staff"));
      twin = handler.getConstructor(Platform.class).newInstance(platform);
    } catch (JOSEException | ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Calls every route, and returns the replies to the requests that the samples list. */
  private List<String> play() {
    List<String> replies = new ArrayList<>();
    for (Route route : twin.routes()) {
      send(route, new Samples.Call("", null, null, null, null));
      samples.of(route).forEach(call -> replies.add(send(route, call)));
    }
    return replies;
  }

  private String send(Route route, Samples.Call call) {
    String body = call.body() == null ? "" : call.body().toString();
    Map<String, String> path = new HashMap<>(requireNonNullElse(call.path(), Map.of()));
    PARAMETER
        .matcher(route.resource())
        .results()
        .forEach(name -> path.putIfAbsent(name.group(1), Samples.ID));
    Map<String, String> headers = new HashMap<>(requireNonNullElse(call.headers(), Map.of()));
    headers.put("Authorization", "Bearer " + (route.access() == Access.OWN ? student : staff));
    headers.put("Idempotency-Key", Samples.ID);
    if (call.signedWith() != null) {
      headers.putAll(StandardWebhooks.sign(List.of(call.signedWith()), Samples.ID, body));
    }
    APIGatewayProxyRequestEvent event =
        new APIGatewayProxyRequestEvent()
            .withResource(route.resource())
            .withHttpMethod(route.method())
            .withPathParameters(path)
            .withHeaders(headers)
            .withRequestContext(
                new APIGatewayProxyRequestEvent.ProxyRequestContext()
                    .withDomainName("api.invalid")
                    .withStage(Samples.ID))
            .withBody(Base64.getEncoder().encodeToString(body.getBytes(UTF_8)))
            .withIsBase64Encoded(true);
    return twin.invoke(Json.LAMBDA.toJson(event), Samples.ID, Duration.ofSeconds(20));
  }
}
