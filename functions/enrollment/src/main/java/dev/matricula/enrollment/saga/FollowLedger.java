package dev.matricula.enrollment.saga;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.enrollment.EndReason;
import dev.matricula.contracts.enrollment.SaleFacts;
import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.LedgerEvents;
import dev.matricula.contracts.payments.LedgerFacts;
import dev.matricula.enrollment.booking.Bookings;
import dev.matricula.enrollment.domain.Booking;
import dev.matricula.enrollment.domain.Stage;
import dev.matricula.enrollment.instalment.CollectInstalments;
import dev.matricula.shared.queue.EventFunction.Message;
import dev.matricula.shared.unitofwork.Transactions;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Instant;

/** Keeps an enrollment or an order in step with its money. Unmatched money may name neither. */
public record FollowLedger(EnrollmentSaga saga, CollectInstalments instalments) {
  public void handle(Transactions transactions, Message<LedgerFacts> message) {
    AccountId id = message.data().enrollmentId();
    transactions
        .call(work -> Bookings.find(work, id).map(found -> hear(work, found, message)))
        .ifPresent(booking -> startOrWake(transactions, booking, message));
  }

  private static Booking hear(UnitOfWork work, Booking before, Message<LedgerFacts> ledger) {
    Booking informed =
        Bookings.take(
            work, before, before.sale().hear(ledger.data(), ledger.aggregateVersion(), work.now()));
    return ledger.event().is(LedgerEvents.INVOICE_UNCOVERED)
        ? Bookings.take(work, informed, informed.sale().cancel(EndReason.PAYMENT_REVERSED))
        : CollectInstalments.catchUp(work, informed);
  }

  /** A seat whose invoice has a new deadline, or has been reopened, may need a new saga. */
  private void startOrWake(
      Transactions transactions, Booking booking, Message<LedgerFacts> ledger) {
    if (!(booking.stage() instanceof Stage.Held held)) {
      instalments.setTimer(transactions, booking);
    } else if (booking.sale().taskToken() == null
        && ledger.data().status() == InvoiceStatus.OPEN
        && !ledger.data().securesSeats()) {
      SaleFacts facts = transactions.call(work -> Bookings.facts(work, booking));
      saga.start(transactions, booking.account() + "-" + ledger.aggregateVersion(), facts);
    } else if (held.paidAt() != null) {
      saga.signal(transactions, booking, Instant.EPOCH);
    }
  }
}
