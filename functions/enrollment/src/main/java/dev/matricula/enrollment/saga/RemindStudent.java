package dev.matricula.enrollment.saga;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.enrollment.booking.Bookings;
import dev.matricula.enrollment.domain.Sale;
import dev.matricula.shared.unitofwork.Transactions;

/** Halfway to the deadline, has the student reminded to pay. */
public record RemindStudent(AccountId enrollmentId) {
  public static void handle(Transactions transactions, RemindStudent command) {
    Bookings.change(transactions, command.enrollmentId, Sale::remind);
  }
}
