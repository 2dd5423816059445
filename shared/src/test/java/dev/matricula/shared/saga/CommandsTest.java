package dev.matricula.shared.saga;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Unavailable;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.testkit.Counter;
import dev.matricula.shared.testkit.TestPlatform;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandsTest {
  private static final Command<Counter> ECHO =
      Command.of("echo", Counter.class).upcast(old -> old.add("count", old.remove("total")));

  private final TestPlatform platform = new TestPlatform();
  private final TaskFunction tasks = new TaskFunction(platform) {};

  @BeforeEach
  void declare() {
    tasks.ask(ECHO, (transactions, counter) -> counter);
    tasks.scheduled(
        "sweep", transactions -> transactions.run(work -> Counter.raise(work, "sweeps")));
  }

  private String send(Object message) {
    return tasks.invoke(Json.write(message), "request", Duration.ofSeconds(30));
  }

  @Test
  void aCommandGoesOutInItsNewestVersionAndIsAnswered() {
    assertThat(send(ECHO.message(new Counter("a", 7)))).isEqualTo(Json.write(new Counter("a", 7)));
    assertThat(tasks.commands())
        .map(each -> each.name() + " " + each.version())
        .containsExactly("echo 2", "sweep 1");
  }

  @Test
  void anExecutionThatNamesNoVersionSendsTheFirst() {
    assertThat(send(Map.of("command", "echo", "id", "a", "total", 7)))
        .isEqualTo(Json.write(new Counter("a", 7)));
  }

  @ParameterizedTest
  @CsvSource({"echo, 3", "new_command, 1"})
  void aCommandOfALaterBuildFailsSoThatItsSenderRetries(String command, int version) {
    assertThatThrownBy(
            () -> send(Map.of("command", command, "version", version, "id", "a", "count", 7)))
        .isInstanceOf(Unavailable.class)
        .hasNoCause();
    assertThat(platform.logs)
        .map(line -> line.get("message"))
        .containsExactly("task", "task_failed");
  }

  @Test
  void aCommandGoesOnUnderTheCorrelationIdOfItsSaga() {
    assertThat(send(Map.of("command", "sweep", "correlation_id", "saga"))).isEqualTo("{}");
    send(Map.of("command", "sweep"));
    assertThat(platform.published).map(Event::correlationId).containsExactly("saga", "request");
  }

  @ParameterizedTest
  @CsvSource({"PT0S, false", "PT1S, true", "P359D, true", "P360D, false"})
  void aTimerIsSetOnlyForTheComingYear(Duration ahead, boolean set) {
    Workflows.Timer timer = Workflows.Timer.after(Instant.EPOCH, ECHO, new Counter("a", 1));
    assertThat(timer.isWorthSetting(timer.at().minus(ahead))).isEqualTo(set);
  }

  @Test
  void aTimerNeverFiresEarly() {
    assertThat(Workflows.Timer.after(Instant.ofEpochMilli(1500), ECHO, new Counter("a", 1)).at())
        .isEqualTo(Instant.ofEpochSecond(2));
  }
}
