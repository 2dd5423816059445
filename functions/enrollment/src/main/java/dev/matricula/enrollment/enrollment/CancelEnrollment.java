package dev.matricula.enrollment.enrollment;

import dev.matricula.contracts.enrollment.EndReason;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.domain.Attendees;
import dev.matricula.enrollment.domain.Cancellation;
import dev.matricula.enrollment.domain.Decision;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.Sale;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Instant;

/** Ends an enrollment before its time. Cancelling twice in the same way changes nothing. */
final class CancelEnrollment {
  private CancelEnrollment() {}

  static Enrollment byStudent(UnitOfWork work, Enrollment enrollment, Cancellation wish) {
    Instant refundUntil =
        Cohorts.get(work, enrollment.cohortId()).refundUntil(enrollment.sale().refundDeadline());
    Decision<Sale> ending =
        wish.byStudent(enrollment.sale(), enrollment.completed(), refundUntil, work.now());
    return EndEnrollment.handle(
        work,
        enrollment,
        enrollment.attendee() != null && !enrollment.completed()
            ? Attendees.remove(enrollment, EndReason.CANCELLED_BY_STUDENT)
            : enrollment.take(ending));
  }

  static Enrollment byStaff(UnitOfWork work, Enrollment enrollment, Cancellation wish) {
    Decision<Sale> ending = wish.byStaff(enrollment.sale());

    return EndEnrollment.handle(
        work,
        enrollment,
        enrollment.isMerelyNamed()
            ? Attendees.remove(enrollment, EndReason.CANCELLED_BY_STAFF)
            : enrollment.take(ending));
  }
}
