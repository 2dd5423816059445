package dev.matricula.bench.quarkus;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestHandler;
import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyRequestEvent;
import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyResponseEvent;
import dev.matricula.bench.sdk.OneWrite;

/** The handler that QuarkusStreamHandler finds. */
public class QuarkusFunction
    implements RequestHandler<APIGatewayProxyRequestEvent, APIGatewayProxyResponseEvent> {
  private final OneWrite store = new OneWrite();

  @Override
  public APIGatewayProxyResponseEvent handleRequest(
      APIGatewayProxyRequestEvent request, Context context) {
    return new APIGatewayProxyResponseEvent().withStatusCode(201).withBody(store.write());
  }
}
