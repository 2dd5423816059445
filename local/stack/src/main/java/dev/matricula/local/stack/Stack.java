package dev.matricula.local.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.matricula.local.sandbox.Issuer;
import dev.matricula.local.sandbox.Sandbox;
import dev.matricula.local.sandbox.StandIn;
import dev.matricula.local.web.Network;
import dev.matricula.local.web.School;
import dev.matricula.local.web.Server;
import dev.matricula.local.web.Site;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.platform.Web;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import java.util.function.Function;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.lambda.LambdaClient;
import software.amazon.awssdk.services.secretsmanager.SecretsManagerClient;
import software.amazon.awssdk.services.ses.SesClient;

/**
 * An emulator with the template deployed, the function host and the sandbox, until it is closed.
 */
public final class Stack implements AutoCloseable {
  private final SamTemplate template = SamTemplate.read();
  private final Deque<AutoCloseable> running = new ArrayDeque<>();
  private final CountDownLatch ended = new CountDownLatch(1);
  private final Faults faults = new Faults();
  private final Site network;
  private final Server hostServer;
  private final Path logs;
  private final Map<String, String> parameters = new HashMap<>();
  private final Emulator emulator;
  private final FunctionHost host;
  private final Deployment deployment;
  private final Sandbox sandbox;
  private final Addresses addresses;

  public static Stack start(Ports ports, Map<String, String> parameters) {
    return start(ports, parameters, Watcher.NONE);
  }

  public static Stack start(Ports ports, Map<String, String> parameters, Watcher watcher) {
    return start(ports, parameters, watcher, MiniStack::new, DirectDeployment::new);
  }

  public static Stack start(
      Ports ports,
      Map<String, String> parameters,
      Watcher watcher,
      Emulator.Starter starter,
      Function<Account, Deployment> deployer) {
    try {
      return new Stack(ports, parameters, watcher, starter, deployer);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Stack(
      Ports ports,
      Map<String, String> overrides,
      Watcher watcher,
      Emulator.Starter starter,
      Function<Account, Deployment> deployer)
      throws IOException {
    network =
        call -> {
          Reply reply = Network.INSTANCE.answer(call);
          watcher.exchange(call, reply);
          return reply;
        };
    Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    logs = Files.createDirectories(PythonTools.LOCAL.resolve("logs/" + ports.emulator()));
    try {
      emulator = keep(starter.start(ports, logs.resolve("emulator.log")));
      String sandboxUrl = Server.url(ports.sandbox());
      sandbox =
          new Sandbox(
              sandboxUrl,
              new Issuer(sandboxUrl),
              Instant::now,
              () -> UUID.randomUUID().toString().replace("-", ""),
              this::deliver,
              emulator::sentMail);
      keep(new Server(ports.sandbox(), sandbox));
      host =
          new FunctionHost(
              account(),
              keep(new PrintStream(logs.resolve("functions.log").toFile(), UTF_8)),
              faults,
              watcher);
      hostServer = keep(new Server(ports.host(), host));
      emulator.awaitReady();
      deployment = deployer.apply(account());
      addresses =
          new Addresses(
              deploy(sandboxUrl, overrides),
              account().endpoint().toString(),
              sandboxUrl,
              sandbox.gateway().webhookSecret(),
              sandbox.stripe().webhookSecret());
      host.restart();
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  /** An emulator tells a function no usable domain name, so the public URL is always set. */
  private String deploy(String sandboxUrl, Map<String, String> overrides) {
    parameters.putAll(
        Map.of(
            "SchoolName",
            "Example School",
            "SenderEmail",
            "office@school.example",
            "AdminEmail",
            "admin@school.example",
            "Issuer",
            sandboxUrl,
            "Audience",
            Issuer.AUDIENCE,
            "RolesClaim",
            "roles"));
    parameters.putAll(overrides);
    emulator.fixedApiId().ifPresent(id -> parameters.put("PublicUrl", account().apiUrl(id)));
    deployment.apply(parameters);
    Outputs outputs = Outputs.of(account().aws(), SamTemplate.STACK);
    String apiUrl = account().apiUrl(outputs.get("ApiId"));
    if (!apiUrl.equals(parameters.get("PublicUrl"))) {
      redeploy(Map.of("PublicUrl", apiUrl));
    }
    emulator.finishApi(outputs.get("ApiId"));
    try (SecretsManagerClient secrets = account().aws().client(SecretsManagerClient.builder());
        SesClient ses = account().aws().client(SesClient.builder())) {
      for (StandIn provider : sandbox.providers()) {

        secrets.putSecretValue(
            put ->
                put.secretId(outputs.get(provider.secretName()))
                    .secretString(Json.write(provider.account())));
      }
      ses.verifyEmailIdentity(verify -> verify.emailAddress(parameters.get("SenderEmail")));
    }
    return apiUrl;
  }

  /** Deploys again, with these parameters changed. */
  public void redeploy(Map<String, String> changes) {
    parameters.putAll(changes);
    deployment.apply(parameters);
    host.restart();
  }

  public Addresses addresses() {
    return addresses;
  }

  public Account account() {
    return emulator.account();
  }

  public Sandbox sandbox() {
    return sandbox;
  }

  public Faults faults() {
    return faults;
  }

  public Path logs() {
    return logs;
  }

  public School school() {
    return School.at(network, addresses.apiUrl(), addresses.sandboxUrl(), Instant::now);
  }

  /** Runs a function's sweep now, as its schedule does each minute. */
  public void sweep(String function) {
    try (LambdaClient lambda = account().aws().client(LambdaClient.builder())) {
      lambda.invoke(
          invoke ->
              invoke
                  .functionName(template.functionName(function))
                  .payload(SdkBytes.fromUtf8String("{\"command\": \"sweep\"}")));
    }
  }

  public Tables tables() {
    return Tables.of(account().aws(), SamTemplate.STACK);
  }

  /** Waits until nothing is on its way. What the relay has left is swept now, not in a minute. */
  public void awaitQuiet() {
    Traffic traffic = new Traffic(account().aws(), SamTemplate.STACK);
    traffic.awaitQuiet(
        Duration.ofMinutes(4),
        () -> {
          if (traffic.hasOldEvents(Duration.ofSeconds(6))) {
            sweep("OutboxSweep");
          }
        });
  }

  /** Frees the host's port, for a host in a process that can be killed. */
  public void stopHosting() {
    hostServer.close();
  }

  public void awaitEnd() throws InterruptedException {
    ended.await();
  }

  @Override
  public synchronized void close() {
    while (!running.isEmpty()) {
      try {
        running.pop().close();
      } catch (Exception e) {
        System.err.println("matricula: while stopping: " + e);
      }
    }
    ended.countDown();
  }

  private synchronized <T extends AutoCloseable> T keep(T part) {
    running.push(part);
    return part;
  }

  private void deliver(Web.Call webhook) {
    network.answer(
        Site.call(
            webhook.method(),
            addresses.apiUrl() + webhook.uri(),
            webhook.headers(),
            webhook.body()));
  }
}
