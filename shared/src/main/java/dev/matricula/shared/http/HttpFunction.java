package dev.matricula.shared.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyRequestEvent;
import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyResponseEvent;
import dev.matricula.shared.auth.Caller;
import dev.matricula.shared.auth.Identity;
import dev.matricula.shared.auth.OidcIdentity;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Cause;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Rules;
import dev.matricula.shared.kernel.Unavailable;
import dev.matricula.shared.lambda.LambdaFunction;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.priming.Primer;
import dev.matricula.shared.priming.Snapshot;
import dev.matricula.shared.unitofwork.Failures;
import dev.matricula.shared.unitofwork.Transactions;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import software.amazon.awssdk.core.exception.SdkException;

/** Serves a table of routes behind API Gateway. What no route allows is denied. */
public abstract class HttpFunction extends LambdaFunction {
  private static final String CORRELATION = "X-Correlation-Id";

  /** Lambda drops a larger answer, and the caller would learn nothing of why. */
  private static final int OUTPUT_LIMIT = 6_000_000;

  private static final Reply TOO_LARGE =
      Problem.of(Refusal.tooLarge("The reply would be over 6 MB. Ask with a smaller limit."));

  private final List<Route> routes;
  private final Cors cors;
  private final Optional<Snapshot> snapshot;

  protected HttpFunction(Platform platform, List<Route> routes) {
    super(platform);
    this.routes = routes;
    this.cors = new Cors(platform.option("ALLOWED_ORIGINS"));
    this.snapshot =
        platform
            .option(Snapshot.INITIALIZATION)
            .filter("snap-start"::equals)
            .map(type -> new Snapshot(this::prime));
    snapshot.ifPresent(Snapshot::register);
  }

  /**
   * Does a first request's slow work ahead of the snapshot. It uses no network, writes nothing and
   * reads no secret. Returns the replies to the function's sample requests.
   */
  public final List<String> prime() {
    return Primer.prime(getClass(), platform);
  }

  public final List<Route> routes() {
    return routes;
  }

  @Override
  protected final String handle(String input, Transactions invocation) {
    APIGatewayProxyRequestEvent event =
        Json.LAMBDA.fromJson(input, APIGatewayProxyRequestEvent.class);
    String method = event.getHttpMethod();
    String resource = event.getResource();
    if (resource == null) {
      return "{}"; // the schedule that keeps an idle snapshot from being deleted
    }
    Request request = new Request(event, platform.option("PUBLIC_URL"), this::identify);
    String correlationId =
        request.header(CORRELATION).filter(Rules::isId).orElse(invocation.cause().correlationId());
    Transactions transactions = invocation.causedBy(new Cause(correlationId, "provider"));
    Reply reply = answer(transactions, request, method, resource);
    // The resource and not the path, which may hold a pay link's secret.
    Map<String, ?> fields =
        Map.of("method", method, "resource", resource, "status", reply.status());
    transactions.log("INFO", "request", fields);
    Map<String, String> headers = cors.headers(request);
    headers.put(CORRELATION, correlationId);
    headers.put("Cache-Control", "no-store");
    headers.put("X-Content-Type-Options", "nosniff");
    headers.put("Referrer-Policy", "no-referrer");
    String output = output(reply, headers);
    return output.getBytes(UTF_8).length <= OUTPUT_LIMIT ? output : output(TOO_LARGE, headers);
  }

  private Caller identify(String token) {
    return platform.connect(Identity.class, aws -> new OidcIdentity(platform)).verify(token);
  }

  private static String output(Reply reply, Map<String, String> common) {
    Map<String, String> headers = new TreeMap<>(common);
    headers.putAll(reply.headers());
    return Json.LAMBDA.toJson(
        new APIGatewayProxyResponseEvent()
            .withStatusCode(reply.status())
            .withHeaders(headers)
            .withBody(reply.body())
            .withIsBase64Encoded(reply.binary()));
  }

  private Reply answer(Transactions transactions, Request request, String method, String resource) {
    List<Route> here = routes.stream().filter(route -> route.resource().equals(resource)).toList();
    if (method.equals("OPTIONS")) {
      return Cors.preflight(here.stream().map(Route::method).toList());
    }
    Optional<Route> route = here.stream().filter(each -> each.method().equals(method)).findFirst();
    Reply reply = attempt(transactions, request, route);
    Advice advice = route.map(Route::advice).orElse(null);
    return advice != null && reply.isProblem() && request.wantsPage()
        ? advice.page(reply, platform.setting("SCHOOL_NAME"))
        : reply;
  }

  private static Reply attempt(Transactions transactions, Request request, Optional<Route> found) {
    try {
      Route route = found.orElseThrow(() -> Refusal.notFound("route"));
      return run(admit(transactions, route, request), route, request);
    } catch (Refusal refusal) {
      return Problem.of(refusal);
    } catch (Unavailable | SdkException failure) {
      transactions.log("ERROR", "request_failed", Failures.describe(failure));
      return Problem.UNAVAILABLE;
    } catch (RuntimeException bug) {
      transactions.log("ERROR", "request_failed", Failures.describe(bug));
      return Problem.INTERNAL;
    }
  }

  private static Transactions admit(Transactions transactions, Route route, Request request) {
    if (request.size() > route.bodyLimit()) {
      throw Refusal.tooLarge("The body may have at most " + route.bodyLimit() + " bytes.");
    }
    if (!route.access().needsToken()) {
      return transactions;
    }
    Caller caller = request.authenticate();
    if (!route.access().admits(caller)) {
      throw Refusal.forbidden("The token's roles do not allow this.");
    }
    // A misspelt dry_run must not pass. Public links are spared, as mail clients add to them.
    for (String name : request.queryParameters().keySet()) {
      if (!route.queryNames().contains(name)) {
        throw Refusal.invalid(name, "is not a known parameter");
      }
    }

    return transactions.causedBy(new Cause(transactions.cause().correlationId(), caller.actor()));
  }

  private static Reply run(Transactions transactions, Route route, Request request) {
    Optional<StoredReply> key =
        request
            .header(StoredReply.HEADER)
            .filter(given -> route.method().equals("POST") && route.access().needsToken())
            .map(given -> new StoredReply(given, request));
    if (route.action() instanceof Route.Atomic atomic) {
      Function<UnitOfWork, Reply> useCase =
          work -> {
            route.permission().requireOwner(work, request);
            return atomic.useCase().apply(work, request);
          };
      try {
        return key.isPresent()
            ? key.get().atomically(transactions, useCase)
            : transactions.call(useCase);
      } catch (Refusal refusal) {
        atomic.onRefusal().accept(transactions, request, refusal);
        throw refusal;
      }
    }
    if (route.permission().owners() != null) {
      transactions.run(work -> route.permission().requireOwner(work, request));
    }
    Supplier<Reply> useCase =
        () -> ((Route.Stepwise) route.action()).useCase().apply(transactions, request);
    return key.isPresent() ? key.get().stepwise(transactions, useCase) : useCase.get();
  }
}
