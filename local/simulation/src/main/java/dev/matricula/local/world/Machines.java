package dev.matricula.local.world;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.saga.Workflows;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Step Functions: executions by name, and the tokens of those that wait. */
public final class Machines {
  /** A command as an execution sent it. */
  public record Command(String function, String input) {}

  private final World world;
  private final Map<String, List<String>> paths = new LinkedHashMap<>();
  private final Map<String, Consumer<JsonElement>> waiting = new HashMap<>();
  private final List<Command> commands = new ArrayList<>();
  private final Map<String, JsonElement> inputs = new LinkedHashMap<>();
  private int tokens;
  private boolean givesUp;

  Machines(World world) {
    this.world = world;
  }

  /** The states that an execution has entered. */
  public List<String> path(String name) {
    return paths.getOrDefault(name, List.of());
  }

  public List<Command> commands() {
    return commands;
  }

  /** The input of each execution, by its name. */
  public Map<String, JsonElement> inputs() {
    return inputs;
  }

  /** No step is retried, and no execution takes the place of one that has failed. */
  public void giveUpAtFirstFailure() {
    givesUp = true;
  }

  boolean retries() {
    return !givesUp;
  }

  public void start(String machine, String name, Object input) {
    boolean allowed = retries() || !name.contains("-rescue-");
    if (allowed && paths.putIfAbsent(name, new ArrayList<>()) == null) {
      inputs.put(name, Json.tree(input));
      JsonObject definition = requireNonNull(Wiring.TEMPLATE.machines().get(machine));
      new Execution(world, this, name, definition, Json.tree(input).getAsJsonObject()).start();
    }
  }

  Workflows workflows(Calls calls) {
    return new Workflows() {
      @Override
      public void startSaga(String name, Object input) {
        calls.send(() -> "the saga " + name + " is started", () -> start("Saga", name, input));
      }

      @Override
      public void startTimer(String name, Timer input) {
        calls.send(() -> "a timer is set for " + input.at(), () -> start("Timer", name, input));
      }

      @Override
      public void resume(String token, Object signal) {
        calls.send(
            () -> "a saga is told " + signal,
            () ->
                Optional.ofNullable(waiting.remove(token))
                    .ifPresent(saga -> saga.accept(Json.tree(signal))));
      }
    };
  }

  void visit(String name, String state) {
    requireNonNull(paths.get(name)).add(state);
  }

  Optional<String> command(String function, String input) {
    commands.add(new Command(function, input));
    return world.invoke(function, input);
  }

  String await(Consumer<JsonElement> onSignal) {
    String token = "token-" + ++tokens;
    waiting.put(token, onSignal);
    return token;
  }

  /** False if the token has been used already. */
  boolean withdraw(String token) {
    return waiting.remove(token) != null;
  }
}
