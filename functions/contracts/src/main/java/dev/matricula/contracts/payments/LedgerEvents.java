package dev.matricula.contracts.payments;

import dev.matricula.shared.outbox.EventFamily;
import dev.matricula.shared.outbox.EventType;

/** What payments says of the money of an enrollment or of an order. */
public final class LedgerEvents {
  public static final EventFamily<LedgerFacts> ALL = new EventFamily<>(LedgerFacts.class);

  /** It can be paid. The pay link is the API's address, {@code /pay/} and {@code pay_token}. */
  public static final EventType<LedgerFacts> INVOICE_ISSUED = ALL.add("invoice.issued");

  /** The payments cover all of it. */
  public static final EventType<LedgerFacts> INVOICE_PAID = ALL.add("invoice.paid");

  /**
   * Its {@code summary} changed in some other way: a part was paid, the deadline moved, a refund
   * arrived.
   */
  public static final EventType<LedgerFacts> INVOICE_UPDATED = ALL.add("invoice.updated");

  /** The deadline passed unpaid, or the enrollment ended. */
  public static final EventType<LedgerFacts> INVOICE_CLOSED = ALL.add("invoice.closed");

  /** It closed because the money was charged back, or refunded at the provider. */
  public static final EventType<LedgerFacts> INVOICE_UNCOVERED = ALL.add("invoice.uncovered");

  /** A projection is being rebuilt. */
  public static final EventType<LedgerFacts> INVOICE_RESTATED = ALL.add("invoice.restated");

  /** Money came. */
  public static final EventType<LedgerFacts> PAYMENT_RECEIVED = ALL.add("payment.received");

  /** A refund succeeded. */
  public static final EventType<LedgerFacts> PAYMENT_REFUNDED = ALL.add("payment.refunded");

  /** The payer's bank took money back. */
  public static final EventType<LedgerFacts> PAYMENT_CHARGED_BACK = ALL.add("payment.charged_back");

  /** The school won the dispute. */
  public static final EventType<LedgerFacts> PAYMENT_REINSTATED = ALL.add("payment.reinstated");

  /** Staff undid a bank transfer that they had recorded. */
  public static final EventType<LedgerFacts> PAYMENT_VOIDED = ALL.add("payment.voided");

  /** Staff gave unmatched money to an invoice, which gets {@code payment.received}. */
  public static final EventType<LedgerFacts> PAYMENT_REASSIGNED = ALL.add("payment.reassigned");

  /** A refund is decided, or was begun at the provider. */
  public static final EventType<LedgerFacts> REFUND_REQUESTED = ALL.add("refund.requested");

  /** It is owed still, and waits for staff. */
  public static final EventType<LedgerFacts> REFUND_FAILED = ALL.add("refund.failed");

  /** It failed, and its money has left in another way. */
  public static final EventType<LedgerFacts> REFUND_CANCELLED = ALL.add("refund.cancelled");

  private LedgerEvents() {}
}
