package dev.matricula.enrollment.order;

import dev.matricula.contracts.enrollment.Student;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.cohort.Rolls;
import dev.matricula.enrollment.domain.Attendees;
import dev.matricula.enrollment.domain.Cohort;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.Order;
import dev.matricula.enrollment.enrollment.Claims;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.unitofwork.UnitOfWork;

/**
 * Lends one of an order's seats. The order's version keeps two who race from having the last one.
 */
final class NameAttendee {
  private NameAttendee() {}

  static Enrollment handle(UnitOfWork work, Order order, Student student, boolean byStaff) {
    Cohort cohort = Cohorts.get(work, order.cohortId());
    cohort.requireNotCancelled();
    Enrollment draft = Attendees.draft(Enrollments.newId(work), order, cohort, student, work.now());
    try {
      Claims.requireNoneLive(work, draft.applicant(), cohort.id());
      if (!byStaff) {
        Claims.requireNotRejected(work, draft.applicant(), cohort.id());
      }
    } catch (Refusal why) {
      // A buyer learns no more of a stranger than they must.
      throw byStaff
          ? why
          : Refusal.conflict(
                  "already_enrolled", "This person is in the cohort already, or has applied to it.")
              .with("field", "email");
    }
    if (!byStaff) {
      Claims.requireShortHistory(work, draft.applicant(), cohort.id());
    }
    Orders.save(work, order.name(draft.id(), byStaff));
    Claims.add(work, draft);
    Rolls.add(work, draft);
    return Enrollments.save(work, Attendees.follow(draft, order));
  }
}
