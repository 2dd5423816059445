package dev.matricula.shared.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyRequestEvent;
import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyResponseEvent;
import dev.matricula.shared.http.HttpFunction;
import dev.matricula.shared.http.Route;
import dev.matricula.shared.json.Json;
import java.net.URI;
import java.net.URLDecoder;
import java.time.Duration;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Someone who calls a context's routes, as API Gateway would pass it on. */
public record Visitor(List<HttpFunction> functions, Map<String, String> headers) {
  public Visitor with(String header, String value) {
    Map<String, String> more = new HashMap<>(headers);
    more.put(header, value);
    return new Visitor(functions, more);
  }

  public Answer get(String target) {
    return send("GET", target, "");
  }

  public Answer post(String target) {
    return send("POST", target, "");
  }

  public Answer post(String target, Object body) {
    return send("POST", target, body);
  }

  public Answer put(String target, Object body) {
    return send("PUT", target, body);
  }

  public Answer patch(String target, Object body) {
    return send("PATCH", target, body);
  }

  /**
   * Bytes and text are sent as they are, and anything else as JSON. A binary reply stays in Base64.
   */
  public Answer send(String method, String target, Object body) {
    URI uri = URI.create(target);
    byte[] bytes =
        body instanceof byte[] given
            ? given
            : (body instanceof String text ? text : Json.write(body)).getBytes(UTF_8);
    for (HttpFunction function : functions) {
      for (Route route : function.routes()) {
        Matcher path =
            Pattern.compile(route.resource().replaceAll("\\{\\w+}", "([^/]+)"))
                .matcher(uri.getRawPath());
        if (route.method().equals(method) && path.matches()) {
          APIGatewayProxyRequestEvent event =
              new APIGatewayProxyRequestEvent()
                  .withResource(route.resource())
                  .withHttpMethod(method)
                  .withHeaders(headers)
                  .withPathParameters(parameters(route, path))
                  .withQueryStringParameters(query(uri))
                  .withBody(Base64.getEncoder().encodeToString(bytes))
                  .withIsBase64Encoded(true);
          APIGatewayProxyResponseEvent reply =
              Json.LAMBDA.fromJson(
                  function.invoke(Json.LAMBDA.toJson(event), "request", Duration.ofSeconds(28)),
                  APIGatewayProxyResponseEvent.class);
          return new Answer(reply.getStatusCode(), reply.getHeaders(), reply.getBody());
        }
      }
    }
    throw new AssertionError("The context declares no route for " + method + " " + target);
  }

  private static Map<String, String> parameters(Route route, Matcher path) {
    Map<String, String> values = new HashMap<>();
    Pattern.compile("\\{(\\w+)}")
        .matcher(route.resource())
        .results()
        .forEach(name -> values.put(name.group(1), path.group(values.size() + 1)));
    return values;
  }

  private static Map<String, String> query(URI uri) {
    return Stream.ofNullable(uri.getRawQuery())
        .flatMap(query -> Stream.of(query.split("&")))
        .map(pair -> pair.split("=", 2))
        .collect(Collectors.toMap(pair -> pair[0], pair -> URLDecoder.decode(pair[1], UTF_8)));
  }
}
