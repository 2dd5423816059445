package dev.matricula.local.world;

import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyRequestEvent;
import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyResponseEvent;
import dev.matricula.local.web.Site;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.platform.Web;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** Turns an HTTP call into an invocation of the function that the template routes it to. */
public final class ApiGateway {
  /** A call's body is text, so one that holds bytes has them in Base64, and this header. */
  public static final String BASE64_BODY = "X-Base64-Body";

  private ApiGateway() {}

  /** {@code invoke} takes a function's logical id and input, and is empty if the function died. */
  public static Reply route(Web.Call call, BiFunction<String, String, Optional<String>> invoke) {
    List<String> path = List.of(call.uri().getRawPath().split("/"));
    for (Wiring.Endpoint endpoint : Wiring.TEMPLATE.endpoints()) {
      Optional<Map<String, String>> parameters =
          endpoint.method().equals(call.method()) ? endpoint.match(path) : Optional.empty();
      if (parameters.isPresent()) {
        APIGatewayProxyRequestEvent event =
            new APIGatewayProxyRequestEvent()
                .withResource(endpoint.resource())
                .withHttpMethod(call.method())
                .withHeaders(call.headers())
                .withPathParameters(parameters.get())
                .withQueryStringParameters(Site.fields(call.uri().getRawQuery()))
                .withBody(call.body())
                .withIsBase64Encoded(call.headers().containsKey(BASE64_BODY));
        return invoke
            .apply(endpoint.function(), Json.LAMBDA.toJson(event))
            .map(ApiGateway::reply)
            .orElse(Reply.json(503, Map.of()));
      }
    }
    return Reply.json(404, Map.of("code", "not_found"));
  }

  /** The method and the resource that a call goes to. */
  public static String routeOf(Web.Call call) {
    List<String> path = List.of(call.uri().getRawPath().split("/"));
    return call.method()
        + " "
        + Wiring.TEMPLATE.endpoints().stream()
            .filter(each -> each.method().equals(call.method()) && each.match(path).isPresent())
            .findFirst()
            .orElseThrow()
            .resource();
  }

  private static Reply reply(String output) {
    APIGatewayProxyResponseEvent response =
        Json.LAMBDA.fromJson(output, APIGatewayProxyResponseEvent.class);
    return new Reply(
        response.getStatusCode(),
        response.getHeaders(),
        response.getBody(),
        response.getIsBase64Encoded());
  }
}
