package dev.matricula.payments.ledger;

import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_CLOSED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_ISSUED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_PAID;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_UNCOVERED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_UPDATED;
import static dev.matricula.contracts.payments.LedgerEvents.PAYMENT_CHARGED_BACK;
import static dev.matricula.contracts.payments.LedgerEvents.PAYMENT_REASSIGNED;
import static dev.matricula.contracts.payments.LedgerEvents.PAYMENT_RECEIVED;
import static dev.matricula.contracts.payments.LedgerEvents.PAYMENT_REFUNDED;
import static dev.matricula.contracts.payments.LedgerEvents.PAYMENT_REINSTATED;
import static dev.matricula.contracts.payments.LedgerEvents.PAYMENT_VOIDED;
import static dev.matricula.contracts.payments.LedgerEvents.REFUND_CANCELLED;
import static dev.matricula.contracts.payments.LedgerEvents.REFUND_FAILED;
import static dev.matricula.contracts.payments.LedgerEvents.REFUND_REQUESTED;

import dev.matricula.contracts.payments.LedgerFacts;
import dev.matricula.contracts.payments.LedgerFacts.RefundCause;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.outbox.EventType;

/** An event that a {@link Scenario} expects, with the amount that it moves and a refund's cause. */
public record Change(String type, Money amount, RefundCause cause) {
  static Change of(LedgerChange change) {
    LedgerFacts.Movement moved = change.movement();
    return moved == null
        ? of(change.type(), null)
        : new Change(
            change.type().name(),
            moved.amount(),
            change.type().equals(REFUND_REQUESTED) ? moved.cause() : null);
  }

  public static Change invoiceIssued() {
    return of(INVOICE_ISSUED, null);
  }

  public static Change invoicePaid() {
    return of(INVOICE_PAID, null);
  }

  public static Change invoiceUpdated() {
    return of(INVOICE_UPDATED, null);
  }

  public static Change invoiceClosed() {
    return of(INVOICE_CLOSED, null);
  }

  public static Change invoiceUncovered() {
    return of(INVOICE_UNCOVERED, null);
  }

  public static Change paymentReceived(Money amount) {
    return of(PAYMENT_RECEIVED, amount);
  }

  public static Change paymentRefunded(Money amount) {
    return of(PAYMENT_REFUNDED, amount);
  }

  public static Change paymentChargedBack(Money amount) {
    return of(PAYMENT_CHARGED_BACK, amount);
  }

  public static Change paymentReinstated(Money amount) {
    return of(PAYMENT_REINSTATED, amount);
  }

  public static Change paymentVoided(Money amount) {
    return of(PAYMENT_VOIDED, amount);
  }

  public static Change paymentReassigned(Money amount) {
    return of(PAYMENT_REASSIGNED, amount);
  }

  public static Change refundRequested(Money amount, RefundCause cause) {
    return new Change(REFUND_REQUESTED.name(), amount, cause);
  }

  public static Change refundFailed(Money amount) {
    return of(REFUND_FAILED, amount);
  }

  public static Change refundCancelled(Money amount) {
    return of(REFUND_CANCELLED, amount);
  }

  private static Change of(EventType<?> type, Money amount) {
    return new Change(type.name(), amount, null);
  }
}
