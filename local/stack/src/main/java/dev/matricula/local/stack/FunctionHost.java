package dev.matricula.local.stack;

import static java.util.Objects.requireNonNull;

import dev.matricula.local.web.Site;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.lambda.LambdaFunction;
import dev.matricula.shared.platform.AwsPlatform;
import dev.matricula.shared.platform.Web;
import java.io.PrintStream;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.services.lambda.LambdaClient;
import software.amazon.awssdk.services.lambda.model.GetFunctionConfigurationResponse;

/** Runs the handler that each deployed function names, with the environment that it was given. */
public final class FunctionHost implements Site {
  private final Account account;
  private final LambdaClient lambda;
  private final PrintStream logs;
  private final Faults faults;
  private final Watcher watcher;
  private final Map<String, LambdaFunction> handlers = new ConcurrentHashMap<>();

  public FunctionHost(Account account, PrintStream logs, Faults faults, Watcher watcher) {
    this.account = account;
    this.lambda = account.aws().client(LambdaClient.builder());
    this.logs = logs;
    this.faults = faults;
    this.watcher = watcher;
  }

  @Override
  public Reply answer(Web.Call call) {
    String name = call.uri().getPath().substring(1);
    String version = header(call, "Function-Version");
    LambdaFunction handler =
        handlers.computeIfAbsent(name + ":" + version, unused -> load(name, version));
    Duration left =
        Duration.between(
            Instant.now(), Instant.ofEpochMilli(Long.parseLong(header(call, "Deadline-Ms"))));
    return Reply.text(
        200,
        "application/json",
        handler.invoke(requireNonNull(call.body()), header(call, "Request-Id"), left));
  }

  /** After a deployment or a change of secrets, the next invocation of each is a cold start. */
  public void restart() {
    handlers.clear();
  }

  private LambdaFunction load(String name, String version) {
    GetFunctionConfigurationResponse function =
        lambda.getFunctionConfiguration(get -> get.functionName(name).qualifier(version));
    ExecutionInterceptor watching =
        new ExecutionInterceptor() {
          @Override
          public void beforeExecution(
              software.amazon.awssdk.core.interceptor.Context.BeforeExecution context,
              software.amazon.awssdk.core.interceptor.ExecutionAttributes attributes) {
            watcher.awsCall(name, context.request());
          }
        };
    return SamTemplate.handler(
        function.handler(),
        new AwsPlatform(function.environment().variables(), account.aws(watching, faults), logs));
  }

  private static String header(Web.Call call, String name) {
    return Site.header(call.headers(), "X-Amzn-Lambda-" + name).orElseThrow();
  }
}
