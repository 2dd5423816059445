package dev.matricula.shared.unitofwork;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.matricula.shared.kernel.Cause;
import dev.matricula.shared.kernel.Unavailable;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.store.Contention;
import dev.matricula.shared.testkit.Counter;
import dev.matricula.shared.testkit.TestPlatform;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TransactionsTest {
  private final TestPlatform platform = new TestPlatform();
  private final Transactions transactions = platform.transactions();

  @Test
  void aUseCaseThatLostARaceRunsAgainOnWhatIsThereNow() {
    int count =
        transactions.call(
            work -> {
              int raised = Counter.raise(work, "a");
              if (work.firstAttempt()) {
                transactions.run(rival -> Counter.raise(rival, "a"));
              }
              return raised;
            });
    assertThat(count).isEqualTo(2);
    assertThat(platform.published).map(Event::aggregateVersion).containsExactly(1L, 2L);
  }

  @Test
  void contentionIsRetriedUntilTheDeadlineAndNoLonger() {
    platform.memory.tamper(
        writes -> {
          throw new Contention(List.of());
        });
    assertThatThrownBy(() -> transactions.run(work -> Counter.raise(work, "a")))
        .isInstanceOf(Unavailable.class);
    assertThat(platform.now())
        .isBetween(transactions.deadline().minusMillis(400), transactions.deadline());
  }

  @ParameterizedTest
  @CsvSource({"0, 10", "1, 20", "5, 320", "6, 400", "64, 400"})
  void pausesDoubleUpToALimit(int attempt, int millis) {
    assertThat(Transactions.longestPauseMillis(attempt)).isEqualTo(millis);
  }

  @Test
  void aDryRunAnswersAndCommitsNothing() {
    int count = transactions.dryRun(work -> Counter.raise(work, "a"));
    assertThat(count).isEqualTo(1);
    assertThat(platform.items()).isEmpty();
  }

  @Test
  void aSweepGoesOnPastAFailure() {
    transactions.forEach(
        List.of("a", "bad", "c"),
        id -> {
          if (id.equals("bad")) {
            throw new Unavailable("down");
          }
          transactions.run(work -> Counter.raise(work, id));
        });
    assertThat(platform.all(Counter.KIND)).map(Counter::id).containsExactly("a", "c");
    assertThat(platform.logs)
        .singleElement()
        .satisfies(
            line ->
                assertThat(line)
                    .containsEntry("message", "sweep_step_failed")
                    .containsKey("error"));
  }

  @Test
  void aSweepLeavesToTheNextWhatTimeDoesNotAllow() {
    List<Integer> done = new ArrayList<>();
    transactions.forEach(
        List.of(1, 2, 3, 4, 5, 6),
        each -> {
          done.add(each);
          platform.sleep(Duration.ofSeconds(6));
        });
    assertThat(done).containsExactly(1, 2, 3, 4);
  }

  @Test
  void eventsAndLogLinesCarryTheirCause() {
    Transactions caused = transactions.causedBy(new Cause("request-7", "student"));
    caused.run(work -> Counter.raise(work, "a"));
    caused.log("INFO", "hello", Map.of());
    assertThat(platform.published)
        .extracting(Event::correlationId, Event::actor)
        .containsExactly(tuple("request-7", "student"));
    assertThat(platform.logs)
        .containsExactly(
            Map.of("level", "INFO", "message", "hello", "correlation_id", "request-7"));
  }
}
