package dev.matricula.local.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.matricula.local.sandbox.Issuer;
import dev.matricula.local.sandbox.Sandbox;
import dev.matricula.local.web.Network;
import dev.matricula.local.web.School;
import dev.matricula.local.web.Server;
import dev.matricula.local.web.Site;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.platform.Web;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import java.util.function.Function;

/** Runs an emulator, the function host and the sandbox, with the template installed. */
public final class Stack implements AutoCloseable {
  private final Deque<AutoCloseable> running = new ArrayDeque<>();
  private final CountDownLatch ended = new CountDownLatch(1);
  private final Faults faults = new Faults();
  private final Site network;
  private final Server hostServer;
  private final Path logs;
  private final Emulator emulator;
  private final FunctionHost host;
  private final Installation installation;
  private final Sandbox sandbox;
  private final String sandboxUrl;

  public static Stack start(Ports ports, Map<String, String> parameters) {
    return start(ports, parameters, Watcher.NONE, MiniStack::new, DirectDeployment::new);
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
    sandboxUrl = Server.url(ports.sandbox());
    Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    logs = Files.createDirectories(PythonTools.LOCAL.resolve("logs/" + ports.emulator()));
    try {
      emulator = keep(starter.start(ports, logs.resolve("emulator.log")));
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
      installation = new Installation(emulator, deployer.apply(account()), sandboxUrl);
      installation.install(overrides, sandbox.providers());
      host.restart();
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  /** Deploys again, with these parameters changed. */
  public void redeploy(Map<String, String> changes) {
    installation.deploy(changes);
    host.restart();
  }

  public Addresses addresses() {
    return new Addresses(
        installation.apiUrl(),
        account().endpoint().toString(),
        sandboxUrl,
        sandbox.gateway().webhookSecret(),
        sandbox.stripe().webhookSecret());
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
    return School.at(network, installation.apiUrl(), sandboxUrl, Instant::now);
  }

  public void sweep(String function) {
    new Traffic(account().aws()).sweep(function);
  }

  public Tables tables() {
    return Tables.of(account().aws(), SamTemplate.STACK);
  }

  public void awaitQuiet() {
    new Traffic(account().aws()).awaitQuiet();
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
    String url = installation.apiUrl() + webhook.uri();
    network.answer(Site.call(webhook.method(), url, webhook.headers(), webhook.body()));
  }
}
