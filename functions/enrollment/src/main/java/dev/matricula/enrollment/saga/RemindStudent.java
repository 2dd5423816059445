package dev.matricula.enrollment.saga;

import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.shared.unitofwork.Transactions;

/** Halfway to the deadline, has the student reminded to pay. */
public record RemindStudent(EnrollmentId enrollmentId) {
  public static void handle(Transactions transactions, RemindStudent command) {
    transactions.run(
        work -> Enrollments.change(work, command.enrollmentId, held -> held.remind(work.now())));
  }
}
