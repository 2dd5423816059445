package dev.matricula.contracts.payments;

import dev.matricula.shared.outbox.EventFamily;
import dev.matricula.shared.outbox.EventType;

/** What payments says of an enrollment's money. */
public final class LedgerEvents {
  public static final EventFamily<LedgerFacts> ALL = new EventFamily<>(LedgerFacts.class);

  public static final EventType<LedgerFacts> INVOICE_ISSUED = ALL.add("invoice.issued");
  public static final EventType<LedgerFacts> INVOICE_PAID = ALL.add("invoice.paid");
  public static final EventType<LedgerFacts> INVOICE_UPDATED = ALL.add("invoice.updated");
  public static final EventType<LedgerFacts> INVOICE_CLOSED = ALL.add("invoice.closed");
  public static final EventType<LedgerFacts> INVOICE_UNCOVERED = ALL.add("invoice.uncovered");
  public static final EventType<LedgerFacts> INVOICE_RESTATED = ALL.add("invoice.restated");
  public static final EventType<LedgerFacts> PAYMENT_RECEIVED = ALL.add("payment.received");
  public static final EventType<LedgerFacts> PAYMENT_REFUNDED = ALL.add("payment.refunded");
  public static final EventType<LedgerFacts> PAYMENT_CHARGED_BACK = ALL.add("payment.charged_back");
  public static final EventType<LedgerFacts> PAYMENT_REINSTATED = ALL.add("payment.reinstated");
  public static final EventType<LedgerFacts> PAYMENT_VOIDED = ALL.add("payment.voided");
  public static final EventType<LedgerFacts> PAYMENT_REASSIGNED = ALL.add("payment.reassigned");
  public static final EventType<LedgerFacts> REFUND_REQUESTED = ALL.add("refund.requested");
  public static final EventType<LedgerFacts> REFUND_FAILED = ALL.add("refund.failed");
  public static final EventType<LedgerFacts> REFUND_CANCELLED = ALL.add("refund.cancelled");

  private LedgerEvents() {}
}
