package dev.matricula.local.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.matricula.shared.http.Problem;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.kernel.Refusal;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Serves a site on loopback. */
public final class Server implements AutoCloseable {
  static {
    System.setProperty("sun.net.httpserver.nodelay", "true");
  }

  private final HttpServer server;
  private final ExecutorService threads = Executors.newCachedThreadPool();

  /** Port 0 takes any free one. */
  public Server(int port, Site site) {
    try {
      server =
          HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 512);
    } catch (IOException e) {
      throw new CannotRun("port " + port + " is busy.");
    }
    server.createContext("/", exchange -> serve(exchange, site));
    server.setExecutor(threads);
    server.start();
  }

  public static String url(int port) {
    return "http://127.0.0.1:" + port;
  }

  public String url() {
    return url(server.getAddress().getPort());
  }

  private void serve(HttpExchange exchange, Site site) throws IOException {
    try (exchange) {
      Map<String, String> headers = new HashMap<>();
      exchange.getRequestHeaders().forEach((name, values) -> headers.put(name, values.get(0)));
      String sent = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
      String url = url() + exchange.getRequestURI();
      Reply reply;
      try {
        reply = site.answer(Site.call(exchange.getRequestMethod(), url, headers, sent));
      } catch (Refusal refusal) {
        reply = Problem.of(refusal);
      } catch (RuntimeException failure) {
        reply = Reply.text(500, "text/plain", failure.toString());
      }
      byte[] body = reply.body().getBytes(UTF_8);
      reply.headers().forEach(exchange.getResponseHeaders()::set);
      exchange.sendResponseHeaders(reply.status(), body.length == 0 ? -1 : body.length);
      exchange.getResponseBody().write(body);
    }
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }
}
