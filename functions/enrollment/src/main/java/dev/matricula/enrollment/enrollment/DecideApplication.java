package dev.matricula.enrollment.enrollment;

import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.domain.Cohort;
import dev.matricula.enrollment.domain.Decision;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.SeatChange;
import dev.matricula.enrollment.line.Line;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.List;

/**
 * Staff approve or reject an application, in any order. Deciding twice in the same way changes
 * nothing.
 */
final class DecideApplication {
  private DecideApplication() {}

  /** The student joins the line at its end. */
  static Enrollment approve(UnitOfWork work, Enrollment applied) {
    Decision<Enrollment> approval = applied.approve(work.now());
    if (approval.change() == null) {
      return applied;
    }
    Cohort cohort = Cohorts.get(work, applied.cohortId());
    cohort.requireNotCancelled();
    Enrollment approved = Enrollments.save(work, approval);
    if (cohort.isClosed(work.now())) {
      return seatNow(work, cohort, approved);
    }
    Line.join(work, approved);
    return approved;
  }

  static Enrollment reject(UnitOfWork work, Enrollment applied) {
    Decision<Enrollment> rejection = applied.reject();
    if (rejection.change() != null) {
      Claims.reject(work, applied);
    }
    return EndEnrollment.handle(work, applied, rejection);
  }

  /** A closed line sends home whoever finds no seat, so the approval takes one or is refused. */
  private static Enrollment seatNow(UnitOfWork work, Cohort cohort, Enrollment approved) {
    if (!Line.hasSeatForNewcomer(work, cohort)) {
      throw Refusal.conflict(
          "cohort_full",
          "The cohort is full, and its line has closed. Add a seat, or move closes_at.");
    }
    Cohorts.record(work, cohort, List.of(new SeatChange.Taken(approved.id(), null)));
    return Enrollments.save(work, approved.seat(cohort.terms(), work.now()));
  }
}
