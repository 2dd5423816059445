package dev.matricula.enrollment.line;

import static dev.matricula.contracts.enrollment.EnrollmentEvents.CANCELLED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.SEAT_HELD;
import static dev.matricula.shared.testkit.TestPlatform.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.EndReason;
import dev.matricula.enrollment.EnrollmentFixture;
import dev.matricula.shared.saga.Workflows;
import dev.matricula.shared.testkit.Answer;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What becomes of a line when enrollment closes. */
class ClosingTest extends EnrollmentFixture {
  private Answer admit() {
    return command("admit", json("cohort_id", "c"));
  }

  @Test
  void aCohortHasOneTimerForEachClosingTime() {
    given(
        cohortOf(1),
        changeCohort("title", "New"),
        changeCohort("closes_at", START.plusSeconds(60)),
        settle());

    assertThat(workflows.timers.values())
        .map(Workflows.Timer::at)
        .containsExactly(STARTS.plusSeconds(1), START.plusSeconds(61));
  }

  @ParameterizedTest
  @ValueSource(strings = {"-PT1S", "P360D"})
  void noTimerIsSetForThePastOrBeyondATimersLife(Duration ahead) {
    given(cohortOf(1, "closes_at", START.plus(ahead)), settle());

    assertThat(workflows.timers).isEmpty();
  }

  @Test
  void theTimerSendsHomeThoseWhoStillWait() {
    Outcome closed =
        given(cohortOf(1), crowdOf(2), at(STARTS))
            .when(() -> command("admit", workflows.timers.values().iterator().next().task()))
            .then(CANCELLED);

    assertThat(closed.data(CANCELLED).reason()).isEqualTo(EndReason.ENROLLMENT_CLOSED);
    assertThat(statuses("s1", "s2")).containsExactly("pending_payment", "cancelled");
  }

  @Test
  void aSeatThatIsFreedAfterClosingPromotesNobodyWhoeverEnrolledThem() {
    given(
            cohortOf(1),
            enroll("ann"),
            enrollByStaff("bob"),
            settle(),
            enroll("cy"),
            at(STARTS),
            cancel("ann"))
        .when(this::admit)
        .then(CANCELLED, CANCELLED);
  }

  @Test
  void afterClosingStaffCanGiveAFreedSeatButNoPlaceInTheLine() {
    given(
            cohortOf(1),
            enroll("ann"),
            at(STARTS),
            cancel("ann"),
            enrollByStaff("bob"),
            enrollByStaff("cy"))
        .when(this::admit)
        .then(SEAT_HELD, CANCELLED);

    assertThat(statuses("bob", "cy")).containsExactly("pending_payment", "cancelled");
  }

  @Test
  void aCancelledCohortSeatsNobodyWhomStaffSent() {
    given(
        cohortOf(1),
        enroll("ann"),
        cancel("ann"),
        enrollByStaff("bob"),
        staff().post("/cohorts/c/cancel"),
        admit());

    assertThat(shown("bob", "reason")).isEqualTo("cohort_cancelled");
  }

  @Test
  void nobodyIsSentHomeIfStaffPutOffTheClosingAtThatInstant() {
    given(
        cohortOf(0),
        enroll("ann"),
        at(STARTS),
        meanwhile(() -> changeCohort("closes_at", STARTS.plusSeconds(60))),
        admit());

    assertThat(statuses("ann")).containsExactly("waitlisted");
  }
}
