package dev.matricula.bench.sdk;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** The floor for anything that uses the SDK: no framework, and no JSON binder. */
public final class BareFunction implements RequestStreamHandler {
  private final OneWrite store = new OneWrite();

  @Override
  public void handleRequest(InputStream in, OutputStream out, Context context) throws IOException {
    out.write(("{\"statusCode\":201,\"body\":\"" + store.write() + "\"}").getBytes(UTF_8));
  }
}
