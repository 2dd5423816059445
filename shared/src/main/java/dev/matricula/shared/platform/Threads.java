package dev.matricula.shared.platform;

import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.kernel.Unavailable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** Runs calls that mostly wait side by side. */
public final class Threads {
  private static final int WIDTH = 8;
  private static final ExecutorService POOL =
      Executors.newCachedThreadPool(
          task -> {
            Thread thread = new Thread(task, "side-by-side");
            thread.setDaemon(true);
            return thread;
          });

  private Threads() {}

  /** Returns or throws only when every task begun has ended, as Lambda freezes what is left. */
  public static <T, R> List<R> map(List<T> inputs, Function<T, R> task) {
    if (inputs.size() == 1) {
      return List.of(task.apply(inputs.get(0)));
    }
    List<R> results = new ArrayList<>();
    try {
      for (List<T> wave : Lists.chunks(inputs, WIDTH)) {
        for (Future<R> result :
            POOL.invokeAll(
                wave.stream().<Callable<R>>map(input -> () -> task.apply(input)).toList())) {
          results.add(result.get());
        }
      }
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new Unavailable("Interrupted", e);
    }
    return results;
  }

  /** Pauses before a retry, counted from 1: about 25 ms at first, and at most a second. */
  public static void backOff(int retry) {
    long most = Math.min(25L << Math.min(retry, 10), 1000);
    sleep(Duration.ofMillis(ThreadLocalRandom.current().nextLong(most / 2, most)));
  }

  static void sleep(Duration duration) {
    try {
      TimeUnit.NANOSECONDS.sleep(duration.toNanos());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new Unavailable("Interrupted", e);
    }
  }
}
