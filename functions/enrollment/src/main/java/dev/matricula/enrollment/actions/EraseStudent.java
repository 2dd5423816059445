package dev.matricula.enrollment.actions;

import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.store.Claims;
import dev.matricula.enrollment.store.Cohorts;
import dev.matricula.enrollment.store.Enrollments;
import dev.matricula.shared.value.EmailAddress;
import dev.matricula.shared.value.Refusal;
import dev.matricula.shared.work.UnitOfWork;
import dev.matricula.shared.work.Work;
import java.util.List;

/** Drops a person's name and address from each enrollment, whose event makes the others follow. */
public final class EraseStudent {
  private static final int PER_TRANSACTION = 45;

  private EraseStudent() {}

  /** Returns how many enrollments were erased. */
  public static int handle(UnitOfWork unit, EmailAddress address) {
    int erased = 0;
    int batch;
    do {
      batch = unit.call(work -> eraseSome(work, address));
      erased += batch;
    } while (batch == PER_TRANSACTION);
    return erased;
  }

  private static int eraseSome(Work work, EmailAddress address) {
    List<Enrollment> all = Claims.enrollmentsOf(work, address);
    work.prefetch(all.stream().map(each -> Cohorts.key(each.cohortId())).toList());
    for (Enrollment each : all) {
      if (each.status().isLive()
          && work.now().isBefore(Cohorts.get(work, each.cohortId()).terms().startsAt())) {
        throw Refusal.conflict(
                "student_has_seat",
                "The student holds or waits for a seat in a cohort that has not started. Cancel that first.")
            .with("enrollment_id", each.id().value());
      }
    }
    List<Enrollment> some = all.subList(0, Math.min(all.size(), PER_TRANSACTION));
    some.forEach(each -> Enrollments.save(work, each.erase()));
    return some.size();
  }
}
