package dev.matricula.local.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.dockerjava.api.model.ExposedPort;
import com.github.dockerjava.api.model.PortBinding;
import com.github.dockerjava.api.model.Ports.Binding;
import dev.matricula.local.stack.Account;
import dev.matricula.local.stack.Emulator;
import dev.matricula.local.stack.Ports;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.Network;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.Server;
import dev.matricula.notifications.mail.Mailer;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.kernel.EmailAddress;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.testcontainers.Testcontainers;
import org.testcontainers.localstack.LocalStackContainer;
import org.testcontainers.utility.MountableFile;

/** LocalStack in Docker. A start-up hook makes it post each invocation to our host. */
final class LocalStack implements Emulator {
  /** The last tag that runs without a token. */
  private static final String IMAGE = "localstack/localstack:4.14.0";

  private static final String TOKEN = "LOCALSTACK_AUTH_TOKEN";
  private static final String API_ID = "matricula0";

  private final LocalStackContainer container = new LocalStackContainer(IMAGE);
  private final String url;
  private final PrintStream log;

  LocalStack(Ports ports, Path logFile) {
    url = Server.url(ports.emulator());
    try {
      log = new PrintStream(logFile.toFile(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Testcontainers.exposeHostPorts(ports.host());
    Optional.ofNullable(System.getenv(TOKEN))
        .filter(token -> !token.isBlank())
        .ifPresent(token -> container.withEnv(TOKEN, token));
    // Docker would otherwise publish the port on every interface.
    PortBinding loopback =
        new PortBinding(
            Binding.bindIpAndPort("127.0.0.1", ports.emulator()), ExposedPort.tcp(4566));
    container
        .withEnv("DISABLE_EVENTS", "1")
        .withEnv("SKIP_SSL_CERT_DOWNLOAD", "1")
        .withEnv("MATRICULA_HOST", "http://host.testcontainers.internal:" + ports.host())
        .withEnv("MATRICULA_API_ID", API_ID)
        .withCopyFileToContainer(
            MountableFile.forClasspathResource("localstack_hook.py", 0755),
            "/etc/localstack/init/ready.d/matricula.py")
        .withCreateContainerCmdModifier(create -> create.getHostConfig().withPortBindings(loopback))
        .withLogConsumer(frame -> log.print(frame.getUtf8String()))
        .withStartupTimeout(Duration.ofMinutes(3));
  }

  @Override
  public void awaitReady() {
    container.start();
  }

  @Override
  public Account account() {
    return new Account(URI.create(url));
  }

  /** LocalStack's CloudFormation cannot move an alias, so the first deployment must be the last. */
  @Override
  public Optional<String> fixedApiId() {
    return Optional.of(API_ID);
  }

  @Override
  public List<Mailer.Mail> sentMail() {
    Response sent = new Client(Network.INSTANCE, url, Map.of()).get("/_aws/ses").expect(200);
    return sent.at("messages").getAsJsonArray().asList().stream()
        .map(message -> new Response(Reply.ok(message)))
        .map(
            message ->
                new Mailer.Mail(
                    new EmailAddress(message.text("Destination.ToAddresses.0")),
                    message.text("Subject"),
                    message.text("Body.text_part"),
                    message.text("Body.html_part")))
        .toList();
  }

  @Override
  public void close() {
    container.stop();
    log.close();
  }
}
