package dev.matricula.enrollment.saga;

import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.Stage;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.unitofwork.Transactions;
import org.jspecify.annotations.Nullable;

/** Confirms a seat that has been paid for. */
public record ConfirmEnrollment(EnrollmentId enrollmentId, InvoiceStatus invoiceStatus) {
  /**
   * It is refused if the enrollment has ended meanwhile. Then all but {@code keep} must go back.
   */
  public record Answer(boolean refused, @Nullable Money keep) {}

  public static Answer handle(Transactions transactions, ConfirmEnrollment command) {
    Enrollment after =
        transactions.call(
            work ->
                Enrollments.change(
                    work, command.enrollmentId, held -> held.confirm(command.invoiceStatus)));
    return after.stage() instanceof Stage.Ended ended
        ? new Answer(true, ended.keep())
        : new Answer(false, null);
  }
}
