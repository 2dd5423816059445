package dev.matricula.payments.domain;

import static java.util.Objects.requireNonNull;

import dev.matricula.contracts.payments.InvoiceOrder;
import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.LedgerSummary.Decision;
import java.time.Instant;

/**
 * How a sale can change once it has its invoice. Each change goes one way only, so an order that is
 * older than the invoice changes nothing.
 */
final class Revisions {
  private Revisions() {}

  static Ledger apply(Ledger ledger, InvoiceOrder order) {
    return ledger.invoice() == null || ledger.status() == InvoiceStatus.CLOSED
        ? ledger
        : releasing(surcharging(ledger, order), order).amend(invoice -> crediting(invoice, order));
  }

  private static Ledger surcharging(Ledger ledger, InvoiceOrder order) {
    Invoice invoice = requireNonNull(ledger.invoice());
    if (order.schedule() == null
        || order.schedule().parts().size() <= invoice.parts().parts().size()) {
      return ledger;
    }
    Ledger dearer =
        ledger
            .withStatus(InvoiceStatus.OPEN)
            .withKeep(ledger.keep() + order.total().amount() - invoice.total().amount())
            .withInvoice(
                invoice
                    .withOrder(invoice.order().withTotal(order.total()))
                    .withInstalments(invoice.parts().extendedTo(order.schedule())));
    return dearer.rearranged(Dues::inOrder);
  }

  private static Ledger releasing(Ledger ledger, InvoiceOrder order) {
    Invoice invoice = requireNonNull(ledger.invoice());
    Integer seats = invoice.order().seats();
    if (seats == null || order.seats() == null || order.seats() >= seats) {
      return ledger;
    }
    long keep = ledger.keep() - (invoice.total().amount() - order.total().amount());
    Ledger cheaper =
        ledger
            .withKeep(Math.max(0, keep))
            .withInvoice(
                invoice.withOrder(
                    invoice.order().withTotal(order.total()).withSeats(order.seats())));
    return keep >= 0
        ? cheaper
        : cheaper.withSetAside(
            ledger
                .setAside()
                .asking(Decision.Cause.REFUND_FELL_SHORT, order.total().withAmount(-keep)));
  }

  private static Invoice crediting(Invoice invoice, InvoiceOrder order) {
    Instant until = order.creditUntil();
    return until == null || (invoice.isOnAccount() && invoice.deadline().isAfter(until))
        ? invoice
        : invoice.withOrder(invoice.order().withCreditUntil(until));
  }
}
