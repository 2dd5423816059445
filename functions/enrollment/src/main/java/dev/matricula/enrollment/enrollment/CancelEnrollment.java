package dev.matricula.enrollment.enrollment;

import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.domain.Cancellation;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Instant;

/** Ends an enrollment before its time. Cancelling twice in the same way changes nothing. */
final class CancelEnrollment {
  private CancelEnrollment() {}

  static Enrollment byStudent(UnitOfWork work, Enrollment enrollment, Cancellation wish) {
    Instant refundUntil =
        Cohorts.get(work, enrollment.cohortId()).refundUntil(enrollment.refundDeadline());
    return EndEnrollment.handle(
        work, enrollment, wish.byStudent(enrollment, refundUntil, work.now()));
  }

  static Enrollment byStaff(UnitOfWork work, Enrollment enrollment, Cancellation wish) {
    return EndEnrollment.handle(work, enrollment, wish.byStaff(enrollment));
  }
}
