package dev.matricula.reporting.operations;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.shared.json.Json;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DeadLetterTest {
  private static final String ID = "enr_" + "0a".repeat(16);

  @ParameterizedTest
  @CsvSource({
    "arn:aws:sqs:eu-west-1:1:matricula-learning, learning",
    "arn:aws:sqs:eu-west-1:1:my-school-test-mail, mail"
  })
  void aQueuesNameIsTheSameInEveryStack(String arn, String name) {
    assertThat(DeadLetter.of("d1", arn, Instant.EPOCH, "").queueName()).isEqualTo(name);
  }

  @Test
  void theTypeAndTheEnrollmentAreFoundEvenInABodyThatIsCutShort() {
    DeadLetter letter =
        from("mail", "{\"detail-type\" : \"invoice.paid\", \"detail\": {\"id\": \"" + ID);
    assertThat(letter.type()).isEqualTo("invoice.paid");
    assertThat(letter.enrollmentId()).isEqualTo(new AccountId(ID));
  }

  @Test
  void aBodyThatIsNoEventHasNeither() {
    assertThat(from("mail", "enr_short").type()).isNull();
    assertThat(from("mail", "enr_short").enrollmentId()).isNull();
  }

  @Test
  void anErasureDropsStudentsAndPayersAtAnyDepthAndLeavesTheRest() {
    String body =
        """
        {"data": {"student": {"name": "Ann"}, "unmatched": [{"payer": "Ann", "amount": 5}]}}
        """;
    assertThat(from("mail", body).erased().body())
        .isEqualTo("{\"data\":{\"unmatched\":[{\"amount\":5}]}}");
  }

  @ParameterizedTest
  @ValueSource(strings = {"{\"student\": \"ann@example.com", "[\"ann@example.com\"]"})
  void anErasureDropsWholeABodyThatIsNoJsonObject(String body) {
    assertThat(from("mail", body).erased().body()).isEqualTo("erased");
  }

  @ParameterizedTest
  @CsvSource({
    "webhooks, access.closed, true",
    "webhooks, access.opened, false",
    "reporting, access.closed, false"
  })
  void onlyTheWebhookThatTakesAStudentOutKeepsTheAddress(String queue, String type, boolean kept) {
    String body = Json.write(Map.of("detail-type", type, "student", "ann@example.com"));
    assertThat(from(queue, body).erased().body().contains("ann@example.com")).isEqualTo(kept);
  }

  private static DeadLetter from(String queue, String body) {
    return DeadLetter.of("d1", "arn:aws:sqs:::matricula-" + queue, Instant.EPOCH, body);
  }
}
