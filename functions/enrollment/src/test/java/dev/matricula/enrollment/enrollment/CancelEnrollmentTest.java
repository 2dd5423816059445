package dev.matricula.enrollment.enrollment;

import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CANCELLED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.EndReason;
import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.enrollment.EnrollmentFixture;
import dev.matricula.shared.testkit.Answer;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The amounts and refusals are in the domain's CancellationTest. */
class CancelEnrollmentTest extends EnrollmentFixture {
  private Answer annLeaves() {
    return student("ann").post(path("ann") + "/cancel");
  }

  @Test
  void theEventSaysWhyWhatIsKeptAndWhetherTheCertificateGoes() {
    EnrollmentFacts ended =
        given(cohortOf(1), confirmed("ann"))
            .when(
                () ->
                    staff()
                        .post(
                            path("ann") + "/cancel",
                            json("refund", eur(50), "revoke_certificate", true)))
            .then(CANCELLED)
            .data(CANCELLED);

    assertThat(List.of(ended.reason(), ended.keep(), ended.revokesCertificate()))
        .containsExactly(EndReason.CANCELLED_BY_STAFF, eur(150), true);
  }

  @Test
  void cancellingTwiceFreesOneSeat() {
    given(cohortOf(1), enroll("ann"), crowdOf(2), annLeaves(), settle())
        .when(this::annLeaves)
        .then();

    settle();
    assertThat(statuses("s1", "s2")).containsExactly("pending_payment", "waitlisted");
  }

  @Test
  void nobodyCancelsAnotherStudentsEnrollment() {
    given(cohortOf(1), enroll("ann"))
        .when(() -> student("bob").post(path("ann") + "/cancel"))
        .thenRefused("not_found");
  }

  @Test
  void anEnrollmentThatIsNotThereCannotBeCancelled() {
    given().when(() -> staff().post("/enrollments/enr_1/cancel")).thenRefused("not_found");
  }

  @Test
  void aStudentIsHeldToTheRefundDeadlineAsTheCohortHasExtendedIt() {
    given(cohortOf(1), confirmed("ann"), at(STARTS.plusSeconds(1)))
        .when(this::annLeaves)
        .thenRefused("refund_period_over");
    given(changeCohort("refund_until", STARTS.plusSeconds(1)))
        .when(this::annLeaves)
        .then(CANCELLED);
  }

  @Test
  void onceTheCourseIsCompletedThereIsNoRefund() {
    given(cohortOf(1), confirmed("ann"), completed("ann"))
        .when(this::annLeaves)
        .thenRefused("course_completed");
  }
}
