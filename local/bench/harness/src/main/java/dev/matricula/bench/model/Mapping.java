package dev.matricula.bench.model;

import com.google.gson.JsonElement;
import dev.matricula.local.world.Scheduler;
import dev.matricula.shared.json.Json;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Lambda's mapping of a queue: so many pollers at most, each taking a batch of the backlog. */
final class Mapping {
  private static final Duration RETRY = Duration.ofSeconds(1);

  private final Scheduler scheduler;
  private final Pace pace;
  private final int batchSize;
  private final UnaryOperator<String> function;
  private final Deque<JsonElement> backlog = new ArrayDeque<>();
  private int idlePollers;

  Mapping(
      Scheduler scheduler,
      Pace pace,
      int batchSize,
      int concurrency,
      UnaryOperator<String> function) {
    this.scheduler = scheduler;
    this.pace = pace;
    this.batchSize = batchSize;
    this.idlePollers = concurrency;
    this.function = function;
  }

  void accept(JsonElement message) {
    backlog.add(message);
    if (idlePollers > 0) {
      idlePollers--;
      scheduler.after(Duration.ZERO, this::poll);
    }
  }

  private void poll() {
    while (!backlog.isEmpty()) {
      List<JsonElement> batch =
          Stream.generate(backlog::remove).limit(Math.min(batchSize, backlog.size())).toList();
      pace.spend(Pace.AWS_CALL);
      String failures = function.apply(Json.write(Map.of("Records", batch)));
      batch.stream()
          .filter(
              message -> failures.contains(message.getAsJsonObject().get("messageId").toString()))
          .forEach(message -> scheduler.after(RETRY, () -> accept(message)));
    }
    idlePollers++;
  }
}
