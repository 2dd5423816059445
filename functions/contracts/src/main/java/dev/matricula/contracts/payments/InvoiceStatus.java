package dev.matricula.contracts.payments;

/**
 * Where an enrollment's money stands. Unmatched is money for which there is no invoice. Closed is
 * final, and paid is undone only by voiding a transfer.
 */
public enum InvoiceStatus {
  UNMATCHED,
  OPEN,
  PAID,
  CLOSED
}
