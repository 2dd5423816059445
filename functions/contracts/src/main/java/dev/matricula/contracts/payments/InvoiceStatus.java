package dev.matricula.contracts.payments;

/**
 * Where an account's money stands. Unmatched is money for which there is no invoice. It is open
 * until the last instalment. Closed is final, and paid is undone only by voiding a transfer or by a
 * surcharge.
 */
public enum InvoiceStatus {
  UNMATCHED,
  OPEN,
  PAID,
  CLOSED
}
