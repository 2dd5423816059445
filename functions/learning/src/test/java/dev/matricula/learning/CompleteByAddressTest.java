package dev.matricula.learning;

import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.Facts.keysOf;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CANCELLED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CORRECTED;
import static dev.matricula.contracts.learning.AccessEvents.COURSE_COMPLETED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.shared.testkit.Answer;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompleteByAddressTest extends LearningTest {
  @Test
  void eachAddressGetsItsOwnOutcomeInOrder() {
    Answer answer =
        given(confirmed())
            .when(() -> complete("ANN@example.com", "bob@example.com", "bob", "ann@example.com"))
            .then(COURSE_COMPLETED)
            .answer();
    assertThat(answer.each("items", "result"))
        .containsExactly("completed", "rejected", "rejected", "already_completed");
    assertThat(answer.each("items", "enrollment_id"))
        .containsExactly("enr_1", "null", "null", "enr_1");
    assertThat(answer.text("items.1.reason")).startsWith("Nobody with this address");
    assertThat(answer.text("items.2.reason")).isEqualTo("Not an e-mail address.");
  }

  @Test
  void aDomainIsTheSameInPunycode() {
    given(confirmed("student", annAt("ann@bücher.example")))
        .when(() -> complete("ann@xn--bcher-kva.example"))
        .then(COURSE_COMPLETED);
  }

  @Test
  void anUnknownCohortIsNotFound() {
    given().when(() -> complete("ann@example.com")).thenRefused("not_found");
  }

  @Test
  void oneWhoHasLeftIsRejected() {
    given(confirmed(), heard(CANCELLED, 3, enrollment("cancelled")));
    assertThat(complete("ann@example.com").text("items.0.result")).isEqualTo("rejected");
  }

  @Test
  void oneWhoHasMovedToAnotherCohortIsRejected() {
    given(confirmed(), transferredTo("d", 3));
    assertThat(complete("ann@example.com").text("items.0.result")).isEqualTo("rejected");
  }

  @Test
  void aStudentIsKnownByTheirNewestAddressAlone() {
    given(
        confirmed(),
        heard(CORRECTED, 3, enrollment("confirmed", "student", annAt("ann@new.example"))));
    assertThat(complete("ann@example.com", "ann@new.example").each("items", "result"))
        .containsExactly("rejected", "completed");
  }

  @Test
  void theOneWhoProvedAnAddressComesBeforeThoseWhoMerelyGaveIt() {
    given(
        confirmed("enrollment_id", "enr_before", "owners", keysOf("bob")),
        confirmed(),
        confirmed("enrollment_id", "enr_after", "owners", keysOf("cy")));
    assertThat(complete("ann@example.com").text("items.0.enrollment_id")).isEqualTo("enr_1");
  }

  @Test
  void aClassTooLargeForOneTransactionIsCompletedWhole() {
    assertThat(complete(aClassOf(120)).each("items", "result"))
        .hasSize(120)
        .containsOnly("completed");
  }

  @ParameterizedTest
  @CsvSource({"5000, 200", "5001, 413"})
  void atMost5000AddressesAreTakenAtOnce(int count, int status) {
    given(confirmed());
    complete(Collections.nCopies(count, "x").toArray(String[]::new)).expect(status);
  }
}
