package dev.matricula.local.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.matricula.shared.http.Reply;
import dev.matricula.shared.platform.Web;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.Base64;
import java.util.Map;
import java.util.TreeMap;

/** Calls over real sockets. Redirects are returned, not followed. */
public final class Network implements Site {
  public static final Network INSTANCE = new Network();

  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  private Network() {}

  @Override
  public Reply answer(Web.Call call) {
    return send(call, call.body() == null ? new byte[0] : call.body().getBytes(UTF_8));
  }

  /** For bodies that are not UTF-8. */
  public Reply send(Web.Call call, byte[] body) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(call.uri())
            .timeout(Duration.ofSeconds(40))
            .method(call.method(), BodyPublishers.ofByteArray(body))
            .header("Accept", "*/*");
    call.headers().forEach(request::setHeader);
    try {
      HttpResponse<byte[]> response = client.send(request.build(), BodyHandlers.ofByteArray());
      Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
      response.headers().map().forEach((name, values) -> headers.put(name, values.get(0)));
      byte[] bytes = response.body();
      boolean binary = "application/pdf".equals(headers.get("Content-Type"));
      String text = binary ? Base64.getEncoder().encodeToString(bytes) : new String(bytes, UTF_8);
      return new Reply(response.statusCode(), headers, text, binary);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }
}
