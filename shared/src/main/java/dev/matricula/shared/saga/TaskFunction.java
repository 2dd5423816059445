package dev.matricula.shared.saga;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.gson.JsonObject;
import dev.matricula.shared.json.Format;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Cause;
import dev.matricula.shared.kernel.Unavailable;
import dev.matricula.shared.lambda.LambdaFunction;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.unitofwork.Failures;
import dev.matricula.shared.unitofwork.Transactions;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs the commands that a state machine or a schedule sends. Any of them may come late or twice,
 * so each must be safe at any time. One that fails is retried by its sender.
 */
public abstract class TaskFunction extends LambdaFunction {
  private record Header(
      String command, @Nullable Integer version, @Nullable String correlationId) {}

  private record Nothing() {}

  private record Step<T>(Format<T> format, BiFunction<Transactions, T, Object> useCase) {
    Object run(Transactions transactions, int version, JsonObject input) {
      return useCase.apply(transactions, format.read(version, input));
    }
  }

  private final Map<String, Step<?>> steps = new TreeMap<>();

  protected TaskFunction(Platform platform) {
    super(platform);
  }

  /** A command whose answer the state machine reads. */
  protected final <T> void ask(Command<T> command, BiFunction<Transactions, T, Object> useCase) {
    steps.put(command.format().name(), new Step<>(command.format(), useCase));
  }

  protected final <T> void tell(Command<T> command, BiConsumer<Transactions, T> useCase) {
    ask(
        command,
        (transactions, given) -> {
          useCase.accept(transactions, given);
          return Map.of();
        });
  }

  protected final void scheduled(String name, Consumer<Transactions> useCase) {
    tell(Command.of(name, Nothing.class), (transactions, nothing) -> useCase.accept(transactions));
  }

  public final List<Format<?>> commands() {
    return steps.values().stream().<Format<?>>map(Step::format).toList();
  }

  @Override
  protected final String handle(String input, Transactions invocation) {
    JsonObject message = Json.read(input, JsonObject.class);
    Header header = Json.read(message, Header.class);
    Transactions transactions =
        header.correlationId() == null
            ? invocation
            : invocation.causedBy(new Cause(header.correlationId(), Cause.SYSTEM));
    transactions.log("INFO", "task", Map.of("command", header.command()));
    try {
      Step<?> step = requireNonNull(steps.get(header.command()), "command");
      return Json.write(step.run(transactions, requireNonNullElse(header.version(), 1), message));
    } catch (RuntimeException failure) {
      transactions.log("ERROR", "task_failed", Failures.describe(failure));
      // The runtime logs what is thrown, so the cause stays behind.
      throw new Unavailable("The command " + header.command() + " failed");
    }
  }
}
