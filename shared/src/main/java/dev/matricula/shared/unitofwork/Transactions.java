package dev.matricula.shared.unitofwork;

import dev.matricula.shared.kernel.Cause;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.kernel.Unavailable;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.store.Contention;
import dev.matricula.shared.store.Key;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Runs a use case and commits what it decided in one transaction. On contention it runs the use
 * case again on fresh reads, so a use case must call nothing outside the store.
 */
public record Transactions(Platform platform, Cause cause, Instant deadline) {
  private static final int SWEEP_WIDTH = 4;
  private static final Duration SWEEP_RESERVE = Duration.ofSeconds(10);
  private static final int FIRST_PAUSE_MILLIS = 10;
  private static final int LONGEST_PAUSE_MILLIS = 400;

  /** The proof of this work was there already: it has been done before. */
  public static final class Duplicate extends RuntimeException {
    Duplicate() {
      super("duplicate", null, false, false);
    }
  }

  public void run(Consumer<UnitOfWork> useCase) {
    call(
        work -> {
          useCase.accept(work);
          return true;
        });
  }

  public <T> T call(Function<UnitOfWork, T> useCase) {
    return attempts(null, useCase);
  }

  /**
   * Runs a use case that inserts the item with this key.
   *
   * @throws Duplicate if that item exists
   */
  public <T> T callUnlessPresent(Key proof, Function<UnitOfWork, T> useCase) {
    return attempts(proof, useCase);
  }

  /** Runs a use case and commits nothing. */
  public <T> T dryRun(Function<UnitOfWork, T> useCase) {
    return useCase.apply(new UnitOfWork(platform, cause, true));
  }

  /**
   * For sweeps: goes on past one that fails, and leaves to the next sweep what time does not allow.
   */
  public <T> void forEach(List<T> overdue, Consumer<T> action) {
    for (List<T> wave : Lists.chunks(overdue, SWEEP_WIDTH)) {
      if (hasTimeFor(SWEEP_RESERVE)) {
        platform.inParallel(
            wave,
            each -> {
              try {
                action.accept(each);
              } catch (RuntimeException failure) {
                log("ERROR", "sweep_step_failed", Failures.describe(failure));
              }
              return true;
            });
      }
    }
  }

  public boolean hasTimeFor(Duration more) {
    return platform.now().plus(more).isBefore(deadline);
  }

  public Transactions causedBy(Cause other) {
    return new Transactions(platform, other, deadline);
  }

  public void log(String level, String message, Map<String, ?> fields) {
    Map<String, Object> line = new LinkedHashMap<>();
    line.put("level", level);
    line.put("message", message);
    line.put("correlation_id", cause.correlationId());
    line.putAll(fields);
    platform.log(line);
  }

  /** The pause after a contended attempt, counted from 0, is drawn from below this. */
  public static int longestPauseMillis(int attempt) {
    return Math.min(FIRST_PAUSE_MILLIS << Math.min(attempt, 10), LONGEST_PAUSE_MILLIS);
  }

  private <T> T attempts(@Nullable Key proof, Function<UnitOfWork, T> useCase) {
    for (int attempt = 0; ; attempt++) {
      try {
        UnitOfWork work = new UnitOfWork(platform, cause, attempt == 0);
        T result = useCase.apply(work);
        work.commit();
        return result;
      } catch (Contention contention) {
        if (proof != null && contention.stale().contains(proof)) {
          throw new Duplicate();
        }
        Duration pause = Duration.ofMillis(platform.random(longestPauseMillis(attempt)));
        if (!hasTimeFor(pause)) {
          throw new Unavailable("The store stayed contended until the deadline", contention);
        }
        platform.sleep(pause);
      }
    }
  }
}
