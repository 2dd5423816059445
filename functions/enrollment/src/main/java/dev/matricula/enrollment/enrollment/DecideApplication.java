package dev.matricula.enrollment.enrollment;

import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.domain.Cohort;
import dev.matricula.enrollment.domain.Decision;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.line.Line;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.unitofwork.UnitOfWork;

/**
 * Staff approve or reject an application, in any order. Deciding twice in the same way changes
 * nothing.
 */
final class DecideApplication {
  private DecideApplication() {}

  /** The student joins the line at its end. */
  static Enrollment approve(UnitOfWork work, Enrollment applied) {
    Decision<Enrollment> approval = applied.approve(work.now());
    if (approval.change() != null) {
      Cohort cohort = Cohorts.get(work, applied.cohortId());
      cohort.requireNotCancelled();
      if (cohort.isClosed(work.now()) && cohort.seats().free() == 0) {
        throw Refusal.conflict(
            "cohort_full",
            "The cohort is full, and its line has closed. Add a seat, or move closes_at.");
      }
      Line.join(work, approval.next());
    }
    return Enrollments.save(work, approval);
  }

  static Enrollment reject(UnitOfWork work, Enrollment applied) {
    Decision<Enrollment> rejection = applied.reject();
    if (rejection.change() != null) {
      Claims.reject(work, applied);
    }
    return EndEnrollment.handle(work, applied, rejection);
  }
}
