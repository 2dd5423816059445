package dev.matricula.bench.rush;

import dev.matricula.local.world.Scheduler;
import java.time.Duration;
import java.util.SplittableRandom;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** When students arrive: at random within ten seconds, and alike in every scenario. */
final class Arrivals {
  private static final long WINDOW_NANOS = Duration.ofSeconds(10).toNanos();

  private Arrivals() {}

  static void schedule(Scheduler scheduler, int students, IntConsumer ask) {
    SplittableRandom chance = new SplittableRandom(students);
    IntStream.range(0, students)
        .forEach(
            student ->
                scheduler.after(
                    Duration.ofNanos(chance.nextLong(WINDOW_NANOS / 1000) * 1000),
                    () -> ask.accept(student)));
  }
}
