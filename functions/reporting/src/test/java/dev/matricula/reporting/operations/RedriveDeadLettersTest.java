package dev.matricula.reporting.operations;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.reporting.ReportingTest;
import dev.matricula.shared.kernel.Unavailable;
import dev.matricula.shared.platform.Queues;
import dev.matricula.shared.testkit.Answer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RedriveDeadLettersTest extends ReportingTest {
  @Test
  void aRedriveSendsOneLetterBackWholeAndForgetsIt() {
    String body = "x".repeat(5000);
    given(deadLetter("mail", "m1", body));
    String redrive = first("redrive");
    given(deadLetter("mail", "m2", "other"));
    assertThat(staff().post(redrive).expect(202).number("redriven")).isOne();
    assertThat(redriven).containsExactly(body);
    assertThat(deadLetters().each("items", "body")).containsExactly("other");
  }

  @Test
  void aLetterStaysIfTheQueueThatItCameFromDoesNotTakeIt() {
    List<String> asked = new ArrayList<>();
    given(deadLetter("mail", "m1", "x"));
    platform.provide(
        Queues.class,
        new Queues() {
          @Override
          public void retryIn(String queue, String receipt, Duration delay) {}

          @Override
          public void redrive(String queue, String body) {
            asked.add(queue);
            throw new Unavailable("SQS is down");
          }
        });
    staff().post(first("redrive")).expect(503);
    assertThat(asked).containsExactly("arn:aws:sqs:::matricula-mail");
    assertThat(deadLetters().each("items", "body")).containsExactly("x");
  }

  @ParameterizedTest
  @CsvSource({"0, 0, false", "500, 500, false", "501, 500, true"})
  void redrivingAllSendsUpTo500AndSaysWhetherThereAreMore(int waiting, int sent, String more) {
    IntStream.range(0, waiting).forEach(n -> deadLetter("mail", "m" + n, "body " + n));
    Answer answer = staff().post("/ops/dead-letters/redrive").expect(202);
    assertThat(answer.number("redriven")).isEqualTo(sent);
    assertThat(answer.text("more")).isEqualTo(more);
    assertThat(redriven).hasSize(sent).doesNotHaveDuplicates();
    assertThat(deadLetters().each("items", "id")).hasSize(waiting - sent);
  }

  @Test
  void aDiscardedLetterIsGoneAndIsNotSent() {
    given(deadLetter("mail", "m1", "x"), staff().post(first("discard")));
    assertThat(deadLetters().text("items")).isEqualTo("[]");
    assertThat(redriven).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"unknown/redrive", "unknown/discard", "no%20id/redrive"})
  void anUnknownLetterIsNotFound(String path) {
    given().when(() -> staff().post("/ops/dead-letters/" + path)).thenRefused("not_found");
  }

  private String first(String action) {
    return "/ops/dead-letters/" + deadLetters().text("items.0.id") + "/" + action;
  }
}
