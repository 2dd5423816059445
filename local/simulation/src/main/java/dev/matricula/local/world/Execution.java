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
record Execution(
    World world, Machines machines, String name, JsonObject definition, JsonObject data) {
  void start() {
    go(definition.get("StartAt"));
  }

  private void go(JsonElement next) {
    go(next.getAsString(), Duration.ZERO, 0);
  }

  private void go(String id, Duration delay, int retries) {
    world.after(delay.plus(world.upTo(Duration.ofMillis(50))), () -> enter(id, retries));
  }

  private void enter(String id, int retries) {
    if (world.strikes(Fault.SAGA_DIES)) {
      return;
    }
    machines.visit(name, id);
    JsonObject state = definition.getAsJsonObject("States").getAsJsonObject(id);
    switch (state.get("Type").getAsString()) {
      case "Succeed" -> {}
      case "Wait" -> {
        Instant until = Instant.parse(at(state.get("TimestampPath")).getAsString());
        go(state.get("Next").getAsString(), Duration.between(world.now(), until), 0);
      }
      case "Choice" -> go(choose(state));
      case "Task" -> task(id, state, retries);
      default ->
          throw new IllegalStateException("The state " + id + " is of a type that is not modelled");
    }
  }

  private JsonElement choose(JsonObject state) {
    for (JsonElement each : state.getAsJsonArray("Choices")) {
      JsonObject choice = each.getAsJsonObject();
      String test = choice.has("StringEquals") ? "StringEquals" : "BooleanEquals";
      if (at(choice.get("Variable")).equals(choice.get(test))) {
        return choice.get("Next");
      }
    }
    return state.get("Default");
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
      Duration timeout = Duration.ofSeconds(state.get("TimeoutSeconds").getAsLong());
      world.after(timeout, () -> timeOut(state, token));
    }
  }

  private void timeOut(JsonObject state, String token) {
    if (machines.withdraw(token)) {
      go(state.getAsJsonArray("Catch").get(0).getAsJsonObject().get("Next"));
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
      go(state.get("Next"));
    }
  }

  private JsonObject fill(JsonObject parameters, String token) {
    JsonObject filled = new JsonObject();
    for (String key : parameters.keySet()) {
      JsonElement value = parameters.get(key);
      if (key.endsWith(".$")) {
        boolean isToken = value.getAsString().equals("$$.Task.Token");
        filled.add(
            key.substring(0, key.length() - 2), isToken ? new JsonPrimitive(token) : at(value));
      } else {
        filled.add(key, value instanceof JsonObject nested ? fill(nested, token) : value);
      }
    }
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
