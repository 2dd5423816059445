package dev.matricula.enrollment.saga;

import static dev.matricula.contracts.enrollment.EnrollmentEvents.CANCELLED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.SEAT_HELD;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.WAITLISTED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_PAID;
import static dev.matricula.shared.testkit.TestPlatform.START;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.enrollment.EnrollmentFixture;
import dev.matricula.shared.testkit.Answer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** No event is delivered here unless a test says so: the sweep is for those that were lost. */
class SweepOverdueTest extends EnrollmentFixture {
  private Answer sweep() {
    return command("sweep", json());
  }

  private Answer await() {
    return command("await", json("enrollment_id", id("ann"), "task_token", "t1"));
  }

  @Test
  void aHoldWhoseSagaNeverStartedGetsOneAfterAMinute() {
    given(cohortOf(1), enroll("ann"), at(START.plusSeconds(59)), sweep());
    assertThat(workflows.sagas).isEmpty();

    given(at(START.plusSeconds(60)), sweep());
    assertThat(workflows.sagas.keySet()).singleElement().asString().startsWith(id("ann"));
    assertThat(platform.logs)
        .anySatisfy(line -> assertThat(line).containsEntry("overdue_holds", 1));
  }

  @Test
  void aSagaThatWaitsIsLeftAloneUntilItsDeadlineHasPassed() {
    given(cohortOf(1), enroll("ann"), await(), after(ofDays(2)), sweep());
    assertThat(workflows.sagas).isEmpty();

    given(after(ofMinutes(1)), sweep());
    assertThat(workflows.sagas).hasSize(1);
  }

  @Test
  void aPaidSeatThatItsSagaDidNotConfirmGetsAnotherSaga() {
    given(
        cohortOf(1),
        enroll("ann"),
        await(),
        ledgerSays("ann", INVOICE_PAID, 2, "paid"),
        after(ofMinutes(1)),
        sweep());

    assertThat(workflows.sagas).hasSize(1);
  }

  @Test
  void aHoldGetsOneNewSagaInTenMinutes() {
    given(cohortOf(1), enroll("ann"));

    IntStream.range(0, 20).forEach(minute -> given(after(ofMinutes(1)), sweep()));

    assertThat(workflows.sagas).hasSize(2);
  }

  @Test
  void aSeatThatTheIndexStillListsAfterItsConfirmationGetsNoSaga() {
    given(cohortOf(1), enroll("ann"), after(ofMinutes(1)), sweep(), confirm("ann"));
    letTheDueIndexLag();

    given(after(ofMinutes(10)), sweep());

    assertThat(workflows.sagas).hasSize(1);
    assertThat(platform.logs).noneMatch(line -> line.get("level").equals("ERROR"));
  }

  @Test
  void anArrivalThatNobodyHeardOfGetsItsTicket() {
    given(cohortOf(0), enroll("ann"), after(ofMinutes(1))).when(this::sweep).then(WAITLISTED);
  }

  @Test
  void aNewSeatThatNobodyHeardOfGoesToTheLine() {
    given(cohortOf(0), crowdOf(1), changeCohort("capacity", 1)).when(this::sweep).then(SEAT_HELD);
  }

  @Test
  void theLineOfACancelledCohortIsSentHome() {
    given(cohortOf(0), crowdOf(1), staff().post("/cohorts/c/cancel"))
        .when(this::sweep)
        .then(CANCELLED);
  }

  @Test
  void aLineWhoseTimerWasLostIsSentHomeAfterClosing() {
    given(cohortOf(0), crowdOf(1), at(STARTS.plusSeconds(60))).when(this::sweep).then(CANCELLED);
  }

  @Test
  void neitherAFullCohortsLineNorACohortWithoutALineCountsAsStill() {
    given(cohortOf(0), cohort("d", 5), crowdOf(1), after(ofDays(1)), sweep());

    assertThat(platform.logs).anySatisfy(line -> assertThat(line).containsEntry("still_lines", 0));
  }
}
