package dev.matricula.enrollment.domain;

import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.LedgerFacts;
import dev.matricula.contracts.payments.LedgerSummary;
import dev.matricula.shared.kernel.Money;

/**
 * What an enrollment has heard of its money. The newest word wins.
 *
 * @param kept the most that cancelling could refund
 * @param unsettled a refund is owed, or some money waits for staff
 * @param reopenings how often a voided transfer has made the invoice unpaid again
 */
public record Funds(
    long version, InvoiceStatus status, long kept, boolean unsettled, int reopenings) {
  public static final Funds NONE = new Funds(0, InvoiceStatus.OPEN, 0, false, 0);

  /** Until the ledger says otherwise, a confirmed seat has been paid for exactly. */
  public static Funds paid(Money price) {
    return new Funds(0, InvoiceStatus.PAID, price.amount(), false, 0);
  }

  static Funds of(LedgerFacts ledger, long version) {
    LedgerSummary summary = ledger.summary();
    if (summary == null) {
      return new Funds(
          version,
          ledger.status(),
          ledger.balances().stream().mapToLong(LedgerFacts.Balance::kept).sum(),
          ledger.balances().stream().anyMatch(sums -> sums.owed() > 0),
          0);
    }
    boolean unsettled =
        !summary.owed().isEmpty()
            || !summary.decisions().isEmpty()
            || !summary.unmatched().isEmpty();
    return new Funds(version, ledger.status(), summary.kept(), unsettled, summary.reopenings());
  }

  /** In place of what was heard before, which must not be taken as new if it comes again. */
  Funds after(Funds heard) {
    return new Funds(heard.version, status, kept, heard.unsettled, heard.reopenings);
  }
}
