package dev.matricula.enrollment.enrollment;

import dev.matricula.contracts.enrollment.CohortEvents;
import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.cohort.Rolls;
import dev.matricula.enrollment.domain.Cohort;
import dev.matricula.enrollment.domain.Decision;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.SeatChange;
import dev.matricula.enrollment.line.Line;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes a seat in another cohort and frees the old one, or changes nothing. */
final class TransferEnrollment {
  private TransferEnrollment() {}

  static Enrollment handle(
      UnitOfWork work, EnrollmentId id, CohortId targetId, @Nullable Money surcharge) {
    Enrollment before = Enrollments.get(work, id);
    Cohort target = Refusal.naming("cohort_id", () -> Cohorts.get(work, targetId));
    Cohort from = Cohorts.get(work, before.cohortId());
    Decision<Enrollment> moved = before.transfer(from, target, surcharge, work.now());
    target.requireNotCancelled();
    Claims.requireNoneLive(work, before.applicant(), targetId);
    if (!Line.hasSeatForNewcomer(work, target)) {
      throw Refusal.conflict("cohort_full", "The target cohort is full, or others wait for it.");
    }
    Line.report(work, before, new SeatChange.Released(id));
    Rolls.remove(work, before);
    Cohorts.record(work, target, List.of(new SeatChange.Taken(id, null)));
    Claims.add(work, moved.next());
    Rolls.add(work, moved.next());
    // Wakes the old cohort's line, which the enrollment's own event no longer names.
    Cohorts.publish(work, CohortEvents.RESTATED, from);
    return Enrollments.saveTransfer(work, moved.next(), surcharge);
  }
}
