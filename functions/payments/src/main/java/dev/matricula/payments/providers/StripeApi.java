package dev.matricula.payments.providers;

import static java.util.Objects.requireNonNullElse;

import com.stripe.StripeClient;
import com.stripe.exception.StripeException;
import com.stripe.net.ApiResource.RequestMethod;
import com.stripe.net.FormEncoder;
import com.stripe.net.HttpHeaders;
import com.stripe.net.LiveStripeResponseGetter;
import com.stripe.net.RawRequestOptions;
import com.stripe.net.StripeRequest;
import com.stripe.net.StripeResponse;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Unavailable;
import dev.matricula.shared.platform.Web;
import java.net.URI;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** stripe-java's client over our own transport, so that it has our time-outs and breaker. */
final class StripeApi extends com.stripe.net.HttpClient {
  /** Newer than the library's own, which does not know {@code managed_payments}. */
  private static final String VERSION = "2026-07-29.dahlia";

  private static final Set<Integer> REFUSALS = Set.of(400, 402, 404);

  private final StripeClient client = new StripeClient(new LiveStripeResponseGetter(this));
  private final String apiKey;
  private final String baseUrl;
  private final Supplier<Web> web;

  StripeApi(String apiKey, String baseUrl, Supplier<Web> web) {
    this.apiKey = apiKey;
    this.baseUrl = baseUrl;
    this.web = web;
  }

  /** Empty if there is no such thing in the account and mode of this key. */
  <T> Optional<T> find(String path, Class<T> type) {
    try {
      return Optional.of(call(RequestMethod.GET, path, null, null, type));
    } catch (Declined declined) {
      if (declined.isNotFound()) {
        return Optional.empty();
      }
      throw new Unavailable("Stripe refuses to answer " + path);
    }
  }

  /** Not to be found is no answer: with a wrong key, Stripe knows none of the school's payments. */
  <T> T get(String path, Class<T> type) {
    String advice = ". Is the key that of the right account and mode?";
    return find(path, type)
        .orElseThrow(() -> new Unavailable("Stripe does not know " + path + advice));
  }

  /** Throws {@link Declined} if Stripe says no. */
  <T> T post(
      String path, Map<String, Object> params, @Nullable String idempotencyKey, Class<T> type) {
    return call(
        RequestMethod.POST, path, FormEncoder.createQueryString(params), idempotencyKey, type);
  }

  private <T> T call(
      RequestMethod method,
      String path,
      @Nullable String form,
      @Nullable String idempotencyKey,
      Class<T> type) {
    RawRequestOptions options =
        RawRequestOptions.builder()
            .setApiKey(apiKey)
            .setBaseUrl(baseUrl)
            .setIdempotencyKey(idempotencyKey)
            .setMaxNetworkRetries(0)
            .build();
    try {
      return Json.read(client.rawRequest(method, path, form, options).body(), type);
    } catch (StripeException | Refusal e) {
      throw new Unavailable("Stripe's answer cannot be read", e);
    }
  }

  @Override
  public StripeResponse request(StripeRequest request) {
    Map<String, String> headers = new TreeMap<>();
    request.headers().map().forEach((name, values) -> headers.put(name, String.join(",", values)));
    headers.put("Stripe-Version", VERSION);
    String body = null;
    if (request.content() != null) {
      headers.put("Content-Type", request.content().contentType());
      body = request.content().stringContent();
    }
    URI uri = URI.create(request.url().toString());
    Web.Answer answer =
        web.get().send(new Web.Call(Stripe.NAME, request.method().name(), uri, headers, body));
    if (REFUSALS.contains(answer.status())) {
      throw Declined.of(answer);
    } else if (!answer.succeeded()) {
      boolean denied = answer.status() == 401 || answer.status() == 403;
      String advice = denied ? ". Check the API key and its permissions" : "";
      throw new Unavailable("Stripe answered " + answer.status() + advice);
    }
    return new StripeResponse(answer.status(), HttpHeaders.of(Map.of()), answer.body());
  }

  /** Stripe has said no, and why. */
  static final class Declined extends RuntimeException {
    private record Body(Problem error) {}

    private record Problem(@Nullable String code, @Nullable String message) {}

    private final String code;
    private final boolean notFound;

    private Declined(int status, Problem problem) {
      super(
          "Stripe answered " + status + ": " + requireNonNullElse(problem.message(), "no reason"),
          null,
          false,
          false);
      this.code = requireNonNullElse(problem.code(), "");
      this.notFound = status == 404 && problem.message() != null;
    }

    static Declined of(Web.Answer answer) {
      try {
        return new Declined(answer.status(), Json.read(answer.body(), Body.class).error());
      } catch (Refusal notStripes) {
        return new Declined(answer.status(), new Problem(null, null));
      }
    }

    String code() {
      return code;
    }

    /** By Stripe's own word, and not by that of a proxy. */
    boolean isNotFound() {
      return notFound;
    }
  }
}
