package dev.matricula.shared.priming;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URL;
import java.util.List;
import java.util.Map;

/** A connection that opens no socket: it swallows the request, and gives a reply made before. */
public final class CannedConnection extends HttpURLConnection {
  private final byte[] reply;

  public CannedConnection(URL url, String reply) {
    super(url);
    this.reply = reply.getBytes(UTF_8);
    this.responseCode = HTTP_OK;
  }

  @Override
  public OutputStream getOutputStream() {
    return OutputStream.nullOutputStream();
  }

  @Override
  public InputStream getInputStream() {
    return new ByteArrayInputStream(reply);
  }

  @Override
  public Map<String, List<String>> getHeaderFields() {
    return Map.of("Content-Length", List.of(Integer.toString(reply.length)));
  }

  @Override
  public void connect() {}

  @Override
  public void disconnect() {}

  @Override
  public boolean usingProxy() {
    return false;
  }
}
