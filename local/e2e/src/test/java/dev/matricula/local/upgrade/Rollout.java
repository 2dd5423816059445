package dev.matricula.local.upgrade;

import dev.matricula.local.stack.Account;
import dev.matricula.local.web.Network;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.Site;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.platform.Web;
import java.io.PrintStream;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import software.amazon.awssdk.services.lambda.LambdaClient;
import software.amazon.awssdk.services.lambda.model.FunctionConfiguration;

/**
 * Takes each invocation from the emulator, and gives it to the old release or to today's host. On
 * AWS the functions change one by one, in an order that nobody chooses; here a test chooses it.
 */
final class Rollout implements Site {
  /** Which functions run today's code. Workers are all those that serve no route. */
  enum Phase {
    ALL_OLD,
    NEW_WORKERS,
    NEW_APIS,
    ALL_NEW
  }

  private static final String HEADERS = "X-Amzn-Lambda-";

  private final OldRelease release;
  private final String newHost;
  private final Map<String, Object> oldHandlers = new ConcurrentHashMap<>();
  private final Map<String, CompletableFuture<Void>> held = new ConcurrentHashMap<>();
  private final CompletableFuture<Void> allNew = new CompletableFuture<>();
  private volatile Phase phase = Phase.ALL_OLD;
  private volatile boolean failedAwait;

  Rollout(OldRelease release, String newHost) {
    this.release = release;
    this.newHost = newHost;
  }

  /** Makes a handler for each function that is deployed. It keeps its environment from then on. */
  void loadOldFunctions(Account account, PrintStream log) throws ReflectiveOperationException {
    URI emulator = account.endpoint();
    try (LambdaClient lambda = account.aws().client(LambdaClient.builder())) {
      for (FunctionConfiguration function : lambda.listFunctionsPaginator().functions()) {
        oldHandlers.put(
            function.functionName(),
            release.handler(function.handler(), function.environment().variables(), emulator, log));
      }
    }
  }

  void enter(Phase next) {
    phase = next;
    if (next == Phase.ALL_NEW) {
      allNew.complete(null);
    }
  }

  boolean oldCodeHasFailedASaga() {
    return failedAwait;
  }

  /** Makes every task with that command wait, so that the test does not race a clock. */
  void hold(String command) {
    held.put(command, new CompletableFuture<>());
  }

  void release(String command) {
    held.get(command).complete(null);
  }

  @Override
  public Reply answer(Web.Call call) {
    Response input = new Response(Reply.text(200, "application/json", call.body()));
    if (oldHandlers.isEmpty()) {
      return Reply.text(503, "text/plain", "The first deployment is not over.");
    }
    String command = input.text("command");
    held.getOrDefault(command, CompletableFuture.completedFuture(null)).join();
    boolean routed = !input.at("httpMethod").isJsonNull();
    boolean isNew =
        switch (phase) {
          case ALL_OLD -> false;
          case NEW_WORKERS -> !routed;
          case NEW_APIS -> routed;
          case ALL_NEW -> true;
        };
    Object old = oldHandlers.get(call.uri().getPath().substring(1));
    if (isNew || old == null) {
      return invokeNew(call);
    }
    Reply reply = invokeOld(old, call);
    if (reply.status() == 200 || !command.equals("await")) {
      return reply;
    }
    // Step Functions retries a failed task that has a token. MiniStack does not, so it is done
    // here.
    failedAwait = true;
    allNew.join();
    return invokeNew(call);
  }

  private Reply invokeNew(Web.Call call) {
    Map<String, String> headers = new HashMap<>(call.headers());
    headers.keySet().removeIf(name -> !name.regionMatches(true, 0, HEADERS, 0, HEADERS.length()));
    return Network.INSTANCE.answer(
        Site.call("POST", newHost + call.uri().getPath(), headers, call.body()));
  }

  private Reply invokeOld(Object handler, Web.Call call) {
    Instant deadline = Instant.ofEpochMilli(Long.parseLong(header(call, "Deadline-Ms")));
    Duration left = Duration.between(Instant.now(), deadline);
    try {
      String output = release.invoke(handler, call.body(), header(call, "Request-Id"), left);
      return Reply.text(200, "application/json", output);
    } catch (ReflectiveOperationException failure) {
      return Reply.text(500, "text/plain", String.valueOf(failure.getCause()));
    }
  }

  private static String header(Web.Call call, String name) {
    return Site.header(call.headers(), HEADERS + name).orElseThrow();
  }
}
