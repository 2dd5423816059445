package dev.matricula.shared.lambda;

import static java.util.Objects.requireNonNull;

import dev.matricula.shared.json.Json;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.value.Unavailable;
import dev.matricula.shared.work.Cause;
import dev.matricula.shared.work.Failures;
import dev.matricula.shared.work.UnitOfWork;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs the commands that a state machine or a schedule sends: {@code {"command": ...}}. */
public abstract class TaskFunction extends LambdaFunction {
  private record Header(String command, @Nullable String correlationId) {}

  private final Map<String, BiFunction<UnitOfWork, String, Object>> commands = new HashMap<>();

  protected TaskFunction(Platform platform) {
    super(platform);
  }

  /** A command whose answer the state machine reads. */
  protected final <T> void ask(
      String command, Class<T> arguments, BiFunction<UnitOfWork, T, Object> useCase) {
    commands.put(command, (unit, input) -> useCase.apply(unit, Json.read(input, arguments)));
  }

  protected final <T> void tell(
      String command, Class<T> arguments, BiConsumer<UnitOfWork, T> useCase) {
    ask(
        command,
        arguments,
        (unit, given) -> {
          useCase.accept(unit, given);
          return Map.of();
        });
  }

  protected final void scheduled(String command, Consumer<UnitOfWork> useCase) {
    tell(command, Header.class, (unit, header) -> useCase.accept(unit));
  }

  @Override
  protected final String handle(String input, UnitOfWork invocation) {
    Header header = Json.read(input, Header.class);
    UnitOfWork unit =
        header.correlationId() == null
            ? invocation
            : invocation.causedBy(new Cause(header.correlationId(), Cause.SYSTEM));
    unit.log("INFO", "task", Map.of("command", header.command()));
    try {
      return Json.write(
          requireNonNull(commands.get(header.command()), "command").apply(unit, input));
    } catch (RuntimeException failure) {
      unit.log("ERROR", "task_failed", Failures.describe(failure));
      // The runtime logs what is thrown, so the cause stays behind.
      throw new Unavailable("The command " + header.command() + " failed");
    }
  }
}
