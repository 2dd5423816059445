package dev.matricula.enrollment.actions;

import static java.util.Objects.requireNonNullElse;

import dev.matricula.enrollment.domain.Decision;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.store.Cohorts;
import dev.matricula.enrollment.store.Enrollments;
import dev.matricula.shared.events.EndReason;
import dev.matricula.shared.events.EnrollmentStatus;
import dev.matricula.shared.value.EnrollmentId;
import dev.matricula.shared.value.Money;
import dev.matricula.shared.value.Refusal;
import dev.matricula.shared.work.Work;
import org.jspecify.annotations.Nullable;

/** Ends an enrollment before its time. Cancelling twice changes nothing. */
public final class CancelEnrollment {
  private CancelEnrollment() {}

  public static Enrollment byStudent(Work work, Enrollment enrollment) {
    return onRequest(
        work,
        enrollment,
        enrollment.withdraw(Cohorts.get(work, enrollment.cohortId()).terms(), work.now()));
  }

  public static Enrollment byStaff(Work work, Enrollment enrollment, @Nullable Money refund) {
    return onRequest(
        work,
        enrollment,
        enrollment.cancel(
            EndReason.CANCELLED_BY_STAFF, requireNonNullElse(refund, enrollment.price().amount())));
  }

  public static void becauseMoneyIsGone(Work work, EnrollmentId id) {
    Enrollment enrollment = Enrollments.get(work, id);
    EndEnrollment.handle(work, enrollment, enrollment.cancel(EndReason.PAYMENT_REVERSED));
  }

  private static Enrollment onRequest(Work work, Enrollment enrollment, Decision decision) {
    if (enrollment.status() == EnrollmentStatus.EXPIRED) {
      throw Refusal.conflict("already_expired", "The enrollment has expired.");
    }
    return EndEnrollment.handle(work, enrollment, decision);
  }
}
