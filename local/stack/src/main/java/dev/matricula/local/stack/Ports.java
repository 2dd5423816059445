package dev.matricula.local.stack;

import dev.matricula.local.web.CannotRun;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;

/** The three loopback ports of a stack. */
public record Ports(int emulator, int sandbox, int host) {
  public static Ports from(int first) {
    return claim(first, first + 1, first + 2);
  }

  public static Ports free() {
    return claim(0, 0, 0);
  }

  private static Ports claim(int emulator, int sandbox, int host) {
    try (ServerSocket a = bind(emulator);
        ServerSocket b = bind(sandbox);
        ServerSocket c = bind(host)) {
      return new Ports(a.getLocalPort(), b.getLocalPort(), c.getLocalPort());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static ServerSocket bind(int port) {
    try {
      return new ServerSocket(port, 1, InetAddress.getLoopbackAddress());
    } catch (IOException | IllegalArgumentException e) {
      throw new CannotRun(
          "port " + port + " is busy or not allowed. Choose three others with --port.");
    }
  }
}
