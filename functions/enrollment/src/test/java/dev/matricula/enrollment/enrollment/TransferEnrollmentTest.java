package dev.matricula.enrollment.enrollment;

import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.REQUESTED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.SEAT_HELD;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.TRANSFERRED;
import static dev.matricula.shared.testkit.TestPlatform.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.CohortEvents;
import dev.matricula.enrollment.EnrollmentFixture;
import dev.matricula.enrollment.cohort.Rolls;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.testkit.Answer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TransferEnrollmentTest extends EnrollmentFixture {
  @BeforeEach
  void annHasTheOnlySeat() {
    given(cohortOf(1), confirmed("ann"));
  }

  private Answer transferTo(String cohort) {
    return staff().post(path("ann") + "/transfer", json("cohort_id", cohort));
  }

  private Answer enrollInD(String student) {
    return student(student).post("/cohorts/d/enrollments");
  }

  @Test
  void theStudentKeepsTheirIdPriceAndRefundDeadline() {
    Answer moved =
        given(cohort("d", 1, "price", eur(1), "refund_until", START))
            .when(() -> transferTo("d"))
            .then(CohortEvents.RESTATED, TRANSFERRED)
            .answer();

    assertThat(
            Stream.of("enrollment_id", "cohort_id", "price.amount", "refund_until")
                .map(moved::text))
        .containsExactly(id("ann"), "d", "20000", STARTS.toString());
  }

  @Test
  void theOldSeatGoesToTheLineAndTheNewOneIsTaken() {
    given(cohort("d", 1), crowdOf(1), transferTo("d")).when(this::settle).then(SEAT_HELD);
    given().when(() -> enrollInD("bob")).then(REQUESTED);
  }

  @Test
  void theStudentIsOnTheNewRollAlone() {
    given(cohort("d", 1), transferTo("d"));

    assertThat(platform.all(Rolls.KIND))
        .map(entry -> entry.cohortId().value())
        .containsExactly("d");
  }

  @Test
  void theStudentMayJoinTheOldCohortAgainButNotTheNewOne() {
    given(cohort("d", 5), transferTo("d"))
        .when(() -> enrollInD("ann"))
        .thenRefused("already_enrolled");
    given(settle()).when(() -> enroll("ann")).then(SEAT_HELD);
  }

  @Test
  void aTransferPassesNobodyWhoWaits() {
    given(cohort("d", 0)).when(() -> transferTo("d")).thenRefused("cohort_full");
    given(enrollInD("bob"), cohort("d", 1)).when(() -> transferTo("d")).thenRefused("cohort_full");
  }

  @Test
  void theTargetMustBePricedInTheSameCurrency() {
    given(cohort("d", 5, "price", new Money(100, "USD")))
        .when(() -> transferTo("d"))
        .thenRefused("currency_differs");
  }

  @Test
  void theTargetMustExistAndNotBeCancelled() {
    assertThat(given().when(() -> transferTo("d")).thenRefused("not_found").answer().text("field"))
        .isEqualTo("cohort_id");
    given(cohort("d", 5), staff().post("/cohorts/d/cancel"))
        .when(() -> transferTo("d"))
        .thenRefused("cohort_cancelled");
  }

  @Test
  void theStudentMustNotBeInTheTargetAlready() {
    given(cohort("d", 5), enrollInD("ann"))
        .when(() -> transferTo("d"))
        .thenRefused("already_enrolled");
  }

  @Test
  void onlyAConfirmedStudentIsTransferred() {
    given(cohort("d", 5), named("ann", enrollInD("bob")))
        .when(() -> transferTo("c"))
        .thenRefused("not_confirmed");
  }
}
