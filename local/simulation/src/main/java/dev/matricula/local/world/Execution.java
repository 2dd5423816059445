package dev.matricula.local.world;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Runs one of the real state machines: the part of the States Language that they use. */
final class Execution {
  private final World world;
  private final Machines machines;
  private final String name;
  private final JsonObject definition;
  private final JsonObject data;

  Execution(World world, Machines machines, String name, JsonObject definition, JsonObject input) {
    this.world = world;
    this.machines = machines;
    this.name = name;
    this.definition = definition;
    this.data = input;
  }

  void start() {
    go(definition.get("StartAt").getAsString(), Duration.ZERO, 0);
  }

  private void go(String state, Duration delay, int retries) {
    world
        .scheduler()
        .after(
            delay.plus(world.upTo(Duration.ofMillis(50))),
            () -> {
              if (world.strikes(Fault.SAGA_DIES)) {
                return;
              }
              machines.visit(name, state);
              enter(state, definition.getAsJsonObject("States").getAsJsonObject(state), retries);
            });
  }

  private void enter(String id, JsonObject state, int retries) {
    switch (state.get("Type").getAsString()) {
      case "Succeed" -> {}
      case "Wait" ->
          go(
              state.get("Next").getAsString(),
              Duration.between(
                  world.now(), Instant.parse(at(state.get("TimestampPath")).getAsString())),
              0);
      case "Choice" ->
          go(
              state.getAsJsonArray("Choices").asList().stream()
                  .map(JsonElement::getAsJsonObject)
                  .filter(
                      choice ->
                          at(choice.get("Variable"))
                              .equals(
                                  choice.has("StringEquals")
                                      ? choice.get("StringEquals")
                                      : choice.get("BooleanEquals")))
                  .findFirst()
                  .map(choice -> choice.get("Next"))
                  .orElse(state.get("Default"))
                  .getAsString(),
              Duration.ZERO,
              0);
      case "Task" -> task(id, state, retries);
      default ->
          throw new IllegalStateException("The state " + id + " is of a type that is not modelled");
    }
  }

  private void task(String id, JsonObject state, int retries) {
    boolean waits = state.get("Resource").getAsString().endsWith(".waitForTaskToken");
    String token = waits ? machines.await(signal -> finish(state, signal)) : "";
    JsonObject input =
        state.has("Parameters")
            ? fill(state.getAsJsonObject("Parameters"), token)
            : at(state.get("InputPath")).getAsJsonObject();
    String function =
        (waits ? input.get("FunctionName") : state.get("Resource"))
            .getAsString()
            .replaceAll("[${}]", "");
    Optional<String> result =
        machines.command(function, (waits ? input.get("Payload") : input).toString());
    if (result.isEmpty() && (!waits || machines.withdraw(token))) {
      retry(id, state, retries);
    } else if (!waits) {
      finish(state, JsonParser.parseString(result.orElseThrow()));
    } else {
      world
          .scheduler()
          .after(
              Duration.ofSeconds(state.get("TimeoutSeconds").getAsLong()),
              () -> {
                if (machines.withdraw(token)) {
                  go(
                      state
                          .getAsJsonArray("Catch")
                          .get(0)
                          .getAsJsonObject()
                          .get("Next")
                          .getAsString(),
                      Duration.ZERO,
                      0);
                }
              });
    }
  }

  private void retry(String id, JsonObject state, int retries) {
    JsonArray retriers = state.getAsJsonArray("Retry");
    JsonObject all = retriers.get(retriers.size() - 1).getAsJsonObject();
    if (machines.retries() && retries < all.get("MaxAttempts").getAsInt()) {
      double seconds =
          Math.min(
              all.get("IntervalSeconds").getAsInt()
                  * Math.pow(all.get("BackoffRate").getAsDouble(), retries),
              all.get("MaxDelaySeconds").getAsDouble());
      go(id, Duration.ofSeconds((long) seconds), retries + 1);
    } else {
      machines.visit(name, "(failed)");
    }
  }

  private void finish(JsonObject state, JsonElement result) {
    if (state.get("ResultPath") instanceof JsonPrimitive path) {
      data.add(path.getAsString().substring(2), result);
    }
    if (state.has("Next")) {
      go(state.get("Next").getAsString(), Duration.ZERO, 0);
    }
  }

  private JsonObject fill(JsonObject parameters, String token) {
    JsonObject filled = new JsonObject();
    parameters
        .asMap()
        .forEach(
            (key, value) -> {
              if (key.endsWith(".$")) {
                filled.add(
                    key.substring(0, key.length() - 2),
                    value.getAsString().equals("$$.Task.Token")
                        ? new JsonPrimitive(token)
                        : at(value));
              } else {
                filled.add(key, value instanceof JsonObject nested ? fill(nested, token) : value);
              }
            });
    return filled;
  }

  /** A path that finds nothing fails an execution on AWS, so it fails the run here. */
  private JsonElement at(JsonElement path) {
    JsonElement found = data;
    for (String step : List.of(path.getAsString().substring(2).split("\\."))) {
      found = requireNonNull(found.getAsJsonObject().get(step), path.getAsString());
    }
    return found;
  }
}
