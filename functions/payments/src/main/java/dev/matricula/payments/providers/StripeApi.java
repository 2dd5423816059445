package dev.matricula.payments.providers;

import com.stripe.StripeClient;
import com.stripe.exception.StripeException;
import com.stripe.net.ApiRequestParams;
import com.stripe.net.ApiResource.RequestMethod;
import com.stripe.net.FormEncoder;
import com.stripe.net.HttpHeaders;
import com.stripe.net.LiveStripeResponseGetter;
import com.stripe.net.RawRequestOptions;
import com.stripe.net.StripeRequest;
import com.stripe.net.StripeResponse;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.platform.Web;
import dev.matricula.shared.value.Refusal;
import dev.matricula.shared.value.Unavailable;
import java.net.URI;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** stripe-java's client over our own transport, so that it has our time-outs and breaker. */
final class StripeApi extends com.stripe.net.HttpClient {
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

  /** A refusal is no answer: with a wrong key, Stripe knows none of the school's payments. */
  <T> T get(String path, Class<T> type) {
    return call(RequestMethod.GET, path, null, null, type)
        .orElseThrow(
            () ->
                new Unavailable(
                    "Stripe refuses to answer "
                        + path
                        + ". Is the key that of the right account and mode?"));
  }

  /** Empty if Stripe refuses. */
  <T> Optional<T> post(String path, ApiRequestParams params, String idempotencyKey, Class<T> type) {
    return call(
        RequestMethod.POST,
        path,
        FormEncoder.createQueryString(params.toMap()),
        idempotencyKey,
        type);
  }

  private <T> Optional<T> call(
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
      return Optional.of(Json.read(client.rawRequest(method, path, form, options).body(), type));
    } catch (Refused refused) {
      return Optional.empty();
    } catch (StripeException | Refusal e) {
      throw new Unavailable("Stripe's answer cannot be read", e);
    }
  }

  @Override
  public StripeResponse request(StripeRequest request) {
    Map<String, String> headers = new TreeMap<>();
    request.headers().map().forEach((name, values) -> headers.put(name, String.join(",", values)));
    if (request.content() != null) {
      headers.put("Content-Type", request.content().contentType());
    }
    Web.Answer answer =
        web.get()
            .send(
                new Web.Call(
                    Stripe.NAME,
                    request.method().name(),
                    URI.create(request.url().toString()),
                    headers,
                    request.content() == null ? null : request.content().stringContent()));
    if (REFUSALS.contains(answer.status())) {
      throw new Refused();
    } else if (!answer.succeeded()) {
      throw new Unavailable("Stripe answered " + answer.status());
    }
    return new StripeResponse(answer.status(), HttpHeaders.of(Map.of()), answer.body());
  }

  private static final class Refused extends RuntimeException {}
}
