package dev.matricula.shared.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import dev.matricula.shared.kernel.Cause;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.unitofwork.Transactions;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.time.Instant;

/** JSON in, JSON out. Streams keep the runtime's own slow-starting JSON binder unloaded. */
public abstract class LambdaFunction implements RequestStreamHandler {
  /** Left to answer in, after the last retry. */
  private static final Duration RESERVE = Duration.ofSeconds(2);

  protected final Platform platform;

  protected LambdaFunction(Platform platform) {
    this.platform = platform;
  }

  @Override
  public final void handleRequest(InputStream in, OutputStream out, Context context)
      throws IOException {
    String input = new String(in.readAllBytes(), UTF_8);
    Duration timeLeft = Duration.ofMillis(context.getRemainingTimeInMillis());
    out.write(invoke(input, context.getAwsRequestId(), timeLeft).getBytes(UTF_8));
  }

  public final String invoke(String input, String requestId, Duration timeLeft) {
    Instant deadline = platform.now().plus(timeLeft).minus(RESERVE);
    return handle(input, new Transactions(platform, new Cause(requestId, Cause.SYSTEM), deadline));
  }

  protected abstract String handle(String input, Transactions transactions);
}
