package dev.matricula.enrollment.domain;

import static dev.matricula.contracts.Facts.changed;
import static dev.matricula.enrollment.domain.Decision.Change.TRANSFERRED;
import static dev.matricula.enrollment.domain.Examples.ANN;
import static dev.matricula.enrollment.domain.Examples.COHORT;
import static dev.matricula.enrollment.domain.Examples.NOW;
import static dev.matricula.enrollment.domain.Examples.TERMS;
import static dev.matricula.enrollment.domain.Examples.confirmed;
import static dev.matricula.enrollment.domain.Examples.refusal;
import static dev.matricula.enrollment.domain.Scenario.given;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.Facts;
import dev.matricula.contracts.enrollment.CohortId;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CohortTest {
  private static final Applicant SENT_BY_STAFF = Applicant.namedByStaff(Facts.student("bob"));

  private static Cohort with(Object... terms) {
    return COHORT.withTerms(changed(TERMS, terms));
  }

  private static Instant day(int day) {
    return NOW.plus(ofDays(day));
  }

  private static Cohort refundingUntil(Cohort cohort, int... days) {
    Cohort next = cohort;
    for (int day : days) {
      next = next.revise(changed(TERMS, "refund_until", day(day)));
    }
    return next;
  }

  /** What a student who joins now is given. */
  private static RefundDeadline deadlineOf(Cohort cohort) {
    return new RefundDeadline(cohort.revision(), cohort.terms().refundUntil());
  }

  @ParameterizedTest
  @CsvSource({
    "PT23H59M, enrollment_not_open",
    "P1D, none",
    "P30DT23H59M, none",
    "P31D, enrollment_closed"
  })
  void studentsEnrollFromOpeningToClosingAndStaffAtAnyTime(Duration since, String code) {
    Cohort cohort = with("opens_at", day(1));

    assertThat(refusal(() -> cohort.requireOpenTo(ANN, NOW.plus(since)))).isEqualTo(code);
    assertThat(refusal(() -> cohort.requireOpenTo(SENT_BY_STAFF, NOW.plus(since))))
        .isEqualTo("none");
  }

  @Test
  void cancellingIsFinalEvenForStaff() {
    assertThat(refusal(() -> COHORT.cancel().requireOpenTo(SENT_BY_STAFF, NOW)))
        .isEqualTo("cohort_cancelled");
    assertThat(refusal(() -> COHORT.cancel().revise(TERMS))).isEqualTo("cohort_cancelled");
  }

  @ParameterizedTest
  @CsvSource({"3, none", "2, capacity_below_taken"})
  void capacityCannotFallBelowTheSeatsThatAreTaken(int capacity, String code) {
    Cohort cohort = COHORT.withSeats(Seats.NONE.withTaken(3));

    assertThat(refusal(() -> cohort.revise(changed(TERMS, "capacity", capacity)))).isEqualTo(code);
  }

  @ParameterizedTest
  @CsvSource({
    "PT3H, PT48H, 180",
    "PT10M, PT48H, 30",
    "-PT5H, PT48H, 30",
    "PT1M, PT10M, 10",
    "P9D, PT48H, 2880"
  })
  void aSeatIsDueByTheStartButNeverInLessThanHalfAnHour(
      Duration start, Duration window, long minutes) {
    Terms terms = changed(TERMS, "starts_at", NOW.plus(start), "payment_window", window);

    assertThat(terms.payBy(NOW)).isEqualTo(NOW.plus(ofMinutes(minutes)));
  }

  @Test
  void aChangeToTheCohortOnlyEverMakesARefundDeadlineLater() {
    Cohort whenAnnJoined = refundingUntil(COHORT, 10);
    Cohort whenBobJoined = refundingUntil(whenAnnJoined, 20, 1);

    assertThat(whenBobJoined.refundUntil(deadlineOf(whenAnnJoined))).isEqualTo(day(20));
    assertThat(whenBobJoined.refundUntil(deadlineOf(whenBobJoined))).isEqualTo(day(1));
  }

  @Test
  void aRefundDeadlineThatKeepsMovingOutIsStoredOnce() {
    assertThat(refundingUntil(COHORT, 40, 50, 60).extensions())
        .map(RefundDeadline::until)
        .containsExactly(day(60));
  }

  @Test
  void aCohortRemembersTenExtensionsAndThenErrsInTheStudentsFavour() {
    Cohort whenBobJoined = refundingUntil(COHORT, 100, 1);
    Cohort ten = whenBobJoined;
    for (int day = 99; day > 90; day--) {
      ten = refundingUntil(ten, day, 1);
    }
    Cohort eleven = refundingUntil(ten, 90, 1);

    assertThat(ten.refundUntil(deadlineOf(whenBobJoined))).isEqualTo(day(99));
    assertThat(eleven.refundUntil(deadlineOf(whenBobJoined))).isEqualTo(day(100));
    assertThat(eleven.extensions()).hasSize(10);
  }

  @Test
  void aTransferredStudentKeepsTheirOwnRefundDeadline() {
    Cohort from = refundingUntil(COHORT, 40);
    Cohort target = refundingUntil(Cohort.create(new CohortId("d"), TERMS), 90);

    Enrollment ann =
        given(confirmed()).when(it -> it.transfer(from, target, null, NOW)).then(TRANSFERRED);

    assertThat(refundingUntil(target, 60).refundUntil(ann.sale().refundDeadline()))
        .isEqualTo(day(40));
  }
}
