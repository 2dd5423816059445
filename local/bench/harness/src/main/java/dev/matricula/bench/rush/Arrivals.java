package dev.matricula.bench.rush;

import dev.matricula.local.world.Scheduler;
import java.time.Duration;
import java.util.SplittableRandom;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** When students arrive: at random within ten seconds, and alike in every scenario. */
final class Arrivals {
  private static final long WINDOW_MICROS = 10_000_000;

  private Arrivals() {}

  static void schedule(Scheduler scheduler, int students, IntConsumer ask) {
    SplittableRandom chance = new SplittableRandom(students);
    for (int student : IntStream.range(0, students).toArray()) {
      Duration delay = Duration.ofNanos(chance.nextLong(WINDOW_MICROS) * 1000);
      scheduler.after(delay, () -> ask.accept(student));
    }
  }
}
