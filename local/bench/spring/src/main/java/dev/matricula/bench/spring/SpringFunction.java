package dev.matricula.bench.spring;

import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyRequestEvent;
import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyResponseEvent;
import dev.matricula.bench.sdk.OneWrite;
import java.util.function.Function;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;

/** The application that Spring's FunctionInvoker starts. */
@SpringBootApplication(proxyBeanMethods = false)
public class SpringFunction {
  @Bean
  public Function<APIGatewayProxyRequestEvent, APIGatewayProxyResponseEvent> write() {
    OneWrite store = new OneWrite();
    return request ->
        new APIGatewayProxyResponseEvent().withStatusCode(201).withBody(store.write());
  }
}
