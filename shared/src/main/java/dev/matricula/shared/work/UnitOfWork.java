package dev.matricula.shared.work;

import dev.matricula.shared.events.Event;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.store.Contention;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.value.Lists;
import dev.matricula.shared.value.Unavailable;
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
public record UnitOfWork(Platform platform, Cause cause, Instant deadline) {
  private static final int SWEEP_WIDTH = 4;
  private static final Duration SWEEP_RESERVE = Duration.ofSeconds(10);
  private static final int FIRST_PAUSE_MILLIS = 10;
  private static final int LONGEST_PAUSE_MILLIS = 400;

  /** The work's mark was there already: it has been done before. */
  public static final class Duplicate extends RuntimeException {
    Duplicate() {
      super("duplicate", null, false, false);
    }
  }

  public void run(Consumer<Work> useCase) {
    call(
        work -> {
          useCase.accept(work);
          return true;
        });
  }

  public <T> T call(Function<Work, T> useCase) {
    return attempts(null, useCase);
  }

  /**
   * Runs a use case that puts the mark with this id. The mark is not read first: the common case
   * costs no read, and the transaction tells a duplicate.
   *
   * @throws Duplicate if the mark exists
   */
  public <T> T marked(String markId, Function<Work, T> useCase) {
    return attempts(Mark.key(markId), useCase);
  }

  /** The inbox: whatever the use case changes for this event, it changes once. */
  public void once(Event event, Consumer<Work> useCase) {
    try {
      marked(
          event.eventId(),
          work -> {
            useCase.accept(work);
            if (work.hasChanges()) {
              work.put(Mark.KIND, Mark.inbox(event.eventId(), work.now()));
            }
            return true;
          });
    } catch (Duplicate handledBefore) {
      log("INFO", "duplicate", Map.of("event_id", event.eventId()));
    }
  }

  /** Runs a use case and commits nothing. */
  public <T> T rehearse(Function<Work, T> useCase) {
    return useCase.apply(new Work(platform, cause, true));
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

  public UnitOfWork causedBy(Cause other) {
    return new UnitOfWork(platform, other, deadline);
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

  private <T> T attempts(@Nullable Key mark, Function<Work, T> useCase) {
    for (int attempt = 0; ; attempt++) {
      try {
        Work work = new Work(platform, cause, attempt == 0);
        T result = useCase.apply(work);
        work.commit();
        return result;
      } catch (Contention contention) {
        if (mark != null && contention.stale().contains(mark)) {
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
