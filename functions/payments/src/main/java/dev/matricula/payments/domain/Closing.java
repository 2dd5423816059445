package dev.matricula.payments.domain;

import dev.matricula.contracts.payments.InvoiceOrder;
import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.LedgerSummary.Decision;
import java.time.Instant;

/** The ways in which a ledger closes for good, and what the school keeps in each. */
public record Closing(Ledger ledger, Instant now) {
  /** Once the providers have been asked at a deadline. It stays open if it has a later one. */
  public Ledger atDeadline(Instant deadline) {
    Invoice invoice = ledger.invoice();
    if (invoice == null || ledger.status() != InvoiceStatus.OPEN) {
      return ledger.status() == InvoiceStatus.PAID ? ledger : keeping(0);
    }
    if (ledger.isSecured() || invoice.payBy().isAfter(deadline)) {
      return ledger;
    }
    if (invoice.blocked() != null) {
      return ledger.withInvoice(invoice.putOff(invoice.blocked().failure().since(), now));
    }
    return (ledger.isProcessing() ? invoice.awaitingDebit(now) : invoice.afterFailedDebit(now))
        .map(ledger::withInvoice)
        .orElseGet(() -> keeping(0));
  }

  /** The rest of the price goes back, on top of any earlier refund, as far as it was paid. */
  public Ledger keeping(long keepOfPrice) {
    return closed(ledger, keepOfPrice).settled(ledger, now);
  }

  /**
   * As {@link #keeping}, for a sale that may have had no invoice. It gets one if there is money to
   * account for: an early payment, or a price that was paid outside.
   */
  public Ledger end(InvoiceOrder order, String secret, boolean paidOutside, long keepOfPrice) {
    Ledger next = paidOutside ? ledger.paidOutside(order) : ledger;
    boolean unbilled =
        ledger.status() == InvoiceStatus.UNMATCHED && !next.movements().currencies().isEmpty();
    return closed(unbilled ? next.billed(order, secret) : Revisions.apply(next, order), keepOfPrice)
        .settled(ledger, now);
  }

  /** What the provider has left us is not the student's by any rule, so it waits for staff. */
  static Ledger withoutSeat(Ledger ledger) {
    long left = ledger.cover() - ledger.setAside().in(ledger.currency());
    return withNothingToCome(ledger)
        .withUncovered(true)
        .withKeep(0)
        .withSetAside(ledger.setAside().plus(Decision.Cause.CHARGEBACK, ledger.currency(), left));
  }

  private static Ledger closed(Ledger ledger, long keepOfPrice) {
    Invoice invoice = ledger.invoice();
    if (ledger.status() == InvoiceStatus.CLOSED || invoice == null) {
      return ledger.withStatus(InvoiceStatus.CLOSED);
    }
    long left = ledger.keptForSeat() - (invoice.total().amount() - keepOfPrice);
    // Keeping nothing of the price means refunding whatever there is.
    boolean fellShort = left < 0 && keepOfPrice > 0;
    Ledger next = withNothingToCome(ledger).withKeep(Math.max(0, left));
    return fellShort
        ? next.withSetAside(
            next.setAside()
                .asking(Decision.Cause.REFUND_FELL_SHORT, invoice.total().withAmount(-left)))
        : next;
  }

  private static Ledger withNothingToCome(Ledger ledger) {
    return ledger.rearranged(Dues::waivingAll).withStatus(InvoiceStatus.CLOSED);
  }
}
