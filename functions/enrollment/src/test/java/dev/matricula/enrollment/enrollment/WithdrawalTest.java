package dev.matricula.enrollment.enrollment;

import static dev.matricula.contracts.enrollment.EnrollmentEvents.CANCELLED;
import static dev.matricula.shared.testkit.TestPlatform.START;
import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.enrollment.EnrollmentFixture;
import dev.matricula.shared.testkit.Answer;
import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The cohort refunds until 5 January, or for 14 days from confirming. */
class WithdrawalTest extends EnrollmentFixture {
  private static final Instant ENDS = START.plus(ofDays(15));

  @BeforeEach
  void annHoldsASeat() {
    given(
        cohortOf(5, "refund_until", START.plus(ofDays(4)), "withdrawal_period", "P14D"),
        enroll("ann"),
        at(START.plus(ofDays(1))));
  }

  private Answer annLeaves() {
    return student("ann").post(path("ann") + "/cancel");
  }

  @Test
  void thePeriodCountsFromConfirming() {
    given(confirm("ann"), at(ENDS)).when(this::annLeaves).then(CANCELLED);
  }

  @Test
  void afterItThereIsNoRefund() {
    given(confirm("ann"), at(ENDS.plusMillis(1)))
        .when(this::annLeaves)
        .thenRefused("refund_period_over");
  }

  @Test
  void itIsFixedOnJoining() {
    given(changeCohort("withdrawal_period", null), confirm("ann"));

    assertThat(shown("ann", "refund_until")).isEqualTo(ENDS.toString());
  }

  @Test
  void aLaterDeadlineOfTheCohortStillCounts() {
    given(confirm("ann"), changeCohort("refund_until", STARTS));

    assertThat(shown("ann", "refund_until")).isEqualTo(STARTS.toString());
  }

  @Test
  void aTransferNeitherEndsNorRestartsIt() {
    given(
        confirm("ann"),
        cohort("d", 1, "withdrawal_period", "P30D"),
        after(ofDays(3)),
        staff().post(path("ann") + "/transfer", json("cohort_id", "d")));

    assertThat(shown("ann", "refund_until")).isEqualTo(ENDS.toString());
  }
}
