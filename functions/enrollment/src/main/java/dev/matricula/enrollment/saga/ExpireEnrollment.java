package dev.matricula.enrollment.saga;

import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.enrollment.EndEnrollment;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.shared.unitofwork.Transactions;

/** Ends an unpaid enrollment and frees its seat. Does nothing if it has already moved on. */
public record ExpireEnrollment(EnrollmentId enrollmentId, InvoiceStatus invoiceStatus) {
  public static void handle(Transactions transactions, ExpireEnrollment command) {
    transactions.run(
        work -> {
          Enrollment enrollment = Enrollments.get(work, command.enrollmentId);
          EndEnrollment.handle(work, enrollment, enrollment.expire(command.invoiceStatus));
        });
  }
}
