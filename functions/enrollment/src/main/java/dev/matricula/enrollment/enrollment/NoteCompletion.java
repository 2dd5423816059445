package dev.matricula.enrollment.enrollment;

import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.shared.unitofwork.UnitOfWork;

/** Remembers that the student has completed, after which they can ask for no refund. */
public final class NoteCompletion {
  private NoteCompletion() {}

  public static void handle(UnitOfWork work, EnrollmentId id) {
    Enrollments.save(work, Enrollments.get(work, id).complete());
  }
}
