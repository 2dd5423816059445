package dev.matricula.local.stack;

import dev.matricula.local.web.CannotRun;
import dev.matricula.shared.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** The content of .local/stack.json. */
public record Addresses(
    String apiUrl,
    String awsEndpoint,
    String sandboxUrl,
    String gatewayWebhookSecret,
    String stripeWebhookSecret) {
  private static final Path FILE = PythonTools.LOCAL.resolve("stack.json");

  public static Addresses ofRunningStack() {
    if (!Files.exists(FILE)) {
      throw new CannotRun("no local stack is running. Start one with ./matricula up.");
    }
    return Json.read(SamTemplate.file(FILE.toString()), Addresses.class);
  }

  /** The file appears whole, and goes when this JVM ends. */
  public void publish() throws IOException {
    FILE.toFile().deleteOnExit();
    Files.move(
        Files.writeString(FILE.resolveSibling("stack.json.new"), Json.write(this) + "\n"),
        FILE,
        StandardCopyOption.ATOMIC_MOVE);
  }
}
