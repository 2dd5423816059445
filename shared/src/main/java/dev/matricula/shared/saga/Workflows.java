package dev.matricula.shared.saga;

import com.google.gson.JsonElement;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;

/** The state machines. Starting a name twice, or resuming a wait that is over, does nothing. */
public interface Workflows {
  /** Has the command {@code task} sent at that time. */
  record Timer(Instant at, JsonElement task) {
    /** Step Functions drops fractions of a second, so a timer is set for the next whole one. */
    public static <T> Timer after(Instant at, Command<T> command, T arguments) {
      return new Timer(
          at.truncatedTo(ChronoUnit.SECONDS).plusSeconds(1), command.message(arguments));
    }

    /** An execution runs for a year at most. What lies beyond that is left to a sweep. */
    public boolean isWorthSetting(Instant now) {
      return at.isAfter(now) && at.isBefore(now.plus(Duration.ofDays(360)));
    }
  }

  /** The input is kept for 90 days, so it must name nobody. */
  void startSaga(String name, Object input);

  void startTimer(String name, Timer timer);

  void resume(String taskToken, Object signal);
}
