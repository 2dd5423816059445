package dev.matricula.local.e2e;

import dev.matricula.local.stack.Account;
import dev.matricula.local.stack.Faults;
import dev.matricula.local.stack.FunctionHost;
import dev.matricula.local.stack.Stack;
import dev.matricula.local.stack.Watcher;
import dev.matricula.local.web.Server;
import dev.matricula.local.web.Site;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Path;

/**
 * A function host in a process of its own, whose AWS calls fail at random, and which can be killed.
 */
final class FaultyHost implements AutoCloseable {
  private final Process process;

  FaultyHost(Stack stack, int port, double failureRate) throws IOException {
    process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                FaultyHost.class.getName(),
                stack.addresses().awsEndpoint(),
                "" + port,
                "" + failureRate)
            .redirectErrorStream(true)
            .redirectOutput(
                ProcessBuilder.Redirect.appendTo(stack.logs().resolve("faulty-host.log").toFile()))
            .start();
  }

  public static void main(String[] args) throws IOException {
    Faults faults = new Faults();
    faults.failAtRandom(Double.parseDouble(args[2]));
    Site host =
        new FunctionHost(new Account(URI.create(args[0])), System.out, faults, Watcher.NONE);
    try (Server server = new Server(Integer.parseInt(args[1]), host)) {
      System.in.transferTo(OutputStream.nullOutputStream()); // until the test's JVM is gone
    }
  }

  /** With no warning, in the middle of whatever it is doing. */
  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
