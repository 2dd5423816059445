package dev.matricula.contracts.payments;

/**
 * Where an enrollment's money stands. Closed is final, and paid is undone only by voiding a
 * transfer.
 */
public enum InvoiceStatus {
  /** Money came, but there is no invoice for it. */
  UNMATCHED,
  OPEN,
  PAID,
  CLOSED
}
