package dev.matricula.bench.model;

import com.google.gson.JsonElement;
import dev.matricula.bench.model.MeteredFunction.Setup;
import dev.matricula.local.world.Scheduler;
import dev.matricula.local.world.Wiring.Queue;
import dev.matricula.shared.json.Json;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Lambda's mapping of a queue: so many pollers at most, each taking a batch of the backlog. */
final class EventSourceMapping {
  private static final Duration RETRY = Duration.ofSeconds(1);

  private final Scheduler scheduler;
  private final Timing timing;
  private final int batchSize;
  private final UnaryOperator<String> function;
  private final Deque<JsonElement> backlog = new ArrayDeque<>();
  private int idlePollers;

  EventSourceMapping(
      Scheduler scheduler, Setup setup, Queue queue, UnaryOperator<String> function) {
    this.scheduler = scheduler;
    this.timing = setup.timing();
    this.batchSize = setup.batching() ? queue.batchSize() : 1;
    this.idlePollers = queue.concurrency();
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
      timing.spend(Timing.AWS_CALL);
      String failures = function.apply(Json.write(Map.of("Records", batch)));
      for (JsonElement message : batch) {
        if (failures.contains(message.getAsJsonObject().get("messageId").toString())) {
          scheduler.after(RETRY, () -> accept(message));
        }
      }
    }
    idlePollers++;
  }
}
