package dev.matricula.enrollment.saga;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.enrollment.booking.Bookings;
import dev.matricula.enrollment.domain.Booking;
import dev.matricula.enrollment.domain.Stage;
import dev.matricula.enrollment.instalment.CollectInstalments;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.unitofwork.Transactions;
import org.jspecify.annotations.Nullable;

/** Confirms seats that have been paid for, or whose first instalment has. */
public record ConfirmEnrollment(AccountId enrollmentId, InvoiceStatus invoiceStatus) {
  /**
   * It is refused if the enrollment has ended meanwhile. Then all but {@code keep} must go back.
   */
  public record Answer(boolean refused, @Nullable Money keep) {}

  public Answer handle(Transactions transactions, CollectInstalments instalments) {
    Booking after =
        Bookings.change(
            transactions, enrollmentId, (sale, now) -> sale.confirm(invoiceStatus, now));
    if (after.sale().dunning() != null) {
      instalments.handle(transactions, enrollmentId);
    }
    // A price that can change may have done so without the ledger knowing yet. Its refund is left
    // to the cancellation's event, which carries the price.
    boolean fixedPrice = !enrollmentId.isOrder() && after.price().schedule() == null;
    return after.stage() instanceof Stage.Ended ended && fixedPrice
        ? new Answer(true, ended.keep())
        : new Answer(false, null);
  }
}
