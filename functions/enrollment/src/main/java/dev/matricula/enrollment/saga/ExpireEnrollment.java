package dev.matricula.enrollment.saga;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.enrollment.booking.Bookings;
import dev.matricula.shared.unitofwork.Transactions;

/**
 * Ends an unpaid enrollment and frees its seat, or ends an unpaid order. Does nothing if it has
 * already moved on.
 */
public record ExpireEnrollment(AccountId enrollmentId, InvoiceStatus invoiceStatus) {
  public static void handle(Transactions transactions, ExpireEnrollment command) {
    Bookings.change(
        transactions, command.enrollmentId, (sale, now) -> sale.expire(command.invoiceStatus));
  }
}
