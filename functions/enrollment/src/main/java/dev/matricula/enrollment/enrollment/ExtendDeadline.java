package dev.matricula.enrollment.enrollment;

import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Instant;

/** Gives the student of a held seat more time to pay. */
final class ExtendDeadline {
  private ExtendDeadline() {}

  static Enrollment handle(UnitOfWork work, EnrollmentId id, Instant payBy) {
    return Enrollments.change(work, id, held -> held.extend(payBy, work.now()));
  }
}
