package dev.matricula.local.simulation;

import dev.matricula.shared.platform.Threads;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs seeds, each in a world of its own, on all cores. */
public record Simulation(List<Operation> operations, @Nullable Safeguard without) {
  public static Simulation of(@Nullable Safeguard without) {
    return new Simulation(Operation.ALL, without);
  }

  public Outcome run(long seed) {
    return new Run(seed, without, null).play(operations);
  }

  public List<Outcome> run(long first, int count) {
    Outcome[] outcomes = new Outcome[count];
    AtomicInteger next = new AtomicInteger();
    Threads.map(
        IntStream.range(0, Runtime.getRuntime().availableProcessors()).boxed().toList(),
        core -> {
          for (int i = next.getAndIncrement(); i < count; i = next.getAndIncrement()) {
            outcomes[i] = run(first + i);
          }
          return core;
        });
    return List.of(outcomes);
  }

  /** Replays a seed, and tells all that happens in it. */
  public List<String> trace(long seed) {
    List<String> trace = new ArrayList<>();
    new Run(seed, without, trace).play(operations);
    return trace;
  }
}
