package dev.matricula.local.stack;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonElement;
import dev.matricula.local.web.CannotRun;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.Network;
import dev.matricula.local.web.Server;
import dev.matricula.notifications.mail.Mailer;
import dev.matricula.shared.kernel.EmailAddress;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.awaitility.Awaitility;

/** MiniStack in a child process. It posts each invocation of a function to our host. */
public final class MiniStack implements Emulator {
  private final Process process;
  private final String url;
  private final Path log;

  public MiniStack(Ports ports, Path log) {
    this.log = log;
    url = Server.url(ports.emulator());
    ProcessBuilder command = PythonTools.command("ministack").redirectOutput(log.toFile());
    Map<String, String> environment = command.environment();
    environment.putAll(
        Map.of(
            "BIND_HOST",
            "127.0.0.1",
            "MINISTACK_HOST",
            "127.0.0.1",
            "GATEWAY_PORT",
            "" + ports.emulator(),
            "AWS_ENDPOINT_URL",
            url,
            "SFTP_ENABLED",
            "0",
            "IOT_MTLS_ENABLED",
            "0",
            "LOG_LEVEL",
            "WARNING",
            "TMPDIR",
            requireNonNull(log.getParent()).toString(),
            "no_proxy",
            "*"));

    SamTemplate template = SamTemplate.read();
    template.resources(SamTemplate.FUNCTION).keySet().stream()
        .map(template::functionName)
        .forEach(
            name ->
                environment.put(
                    "MINISTACK_LAMBDA_PROXY_" + name, Server.url(ports.host()) + "/" + name));
    try {
      process = command.start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void awaitReady() {
    Awaitility.await()
        .atMost(Duration.ofMinutes(1))
        .ignoreException(UncheckedIOException.class)
        .until(() -> !process.isAlive() || client().get("/_ministack/health").status() == 200);
    if (!process.isAlive()) {
      throw new CannotRun("the emulator did not start; see " + log + ".");
    }
  }

  @Override
  public Account account() {
    return new Account(URI.create(url));
  }

  /** CloudFormation reads ~1 in a binary media type as a slash, and MiniStack keeps it as it is. */
  @Override
  public void finishApi(String apiId) {
    List<String> types =
        SamTemplate.read().properties("Api").getAsJsonArray("BinaryMediaTypes").asList().stream()
            .map(type -> type.getAsString().replace("~1", "/"))
            .toList();
    Map<String, Object> replace =
        Map.of("op", "replace", "path", "/binaryMediaTypes", "value", types);
    client()
        .send("PATCH", "/restapis/" + apiId, Map.of("patchOperations", List.of(replace)))
        .expect(200);
  }

  @Override
  public List<Mailer.Mail> sentMail() {
    return client()
        .get("/_ministack/ses/messages")
        .at("messages")
        .getAsJsonObject()
        .asMap()
        .values()
        .stream()
        .flatMap(account -> account.getAsJsonArray().asList().stream())
        .map(JsonElement::getAsJsonObject)
        .map(
            sent ->
                new Mailer.Mail(
                    new EmailAddress(sent.getAsJsonArray("To").get(0).getAsString()),
                    sent.get("Subject").getAsString(),
                    sent.get("BodyText").getAsString(),
                    sent.get("BodyHtml").getAsString()))
        .toList();
  }

  /** It holds nothing worth saving, so it is not asked twice. */
  @Override
  public void close() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly().onExit().join();
  }

  private Client client() {
    return new Client(Network.INSTANCE, url, Map.of());
  }
}
