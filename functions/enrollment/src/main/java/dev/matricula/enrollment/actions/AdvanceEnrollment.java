package dev.matricula.enrollment.actions;

import dev.matricula.enrollment.domain.Decision;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.store.Enrollments;
import dev.matricula.shared.value.EnrollmentId;
import dev.matricula.shared.work.UnitOfWork;
import dev.matricula.shared.work.Work;
import java.time.Instant;
import java.util.function.BiFunction;

/** The steps that change an enrollment alone: extending, reminding, confirming and the like. */
public final class AdvanceEnrollment {
  private AdvanceEnrollment() {}

  public static Enrollment handle(
      UnitOfWork unit, EnrollmentId id, BiFunction<Enrollment, Instant, Decision> step) {
    return unit.call(work -> handle(work, id, step));
  }

  public static Enrollment handle(
      Work work, EnrollmentId id, BiFunction<Enrollment, Instant, Decision> step) {
    return Enrollments.save(work, step.apply(Enrollments.get(work, id), work.now()));
  }
}
