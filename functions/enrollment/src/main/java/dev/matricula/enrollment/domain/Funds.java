package dev.matricula.enrollment.domain;

import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.LedgerFacts;
import dev.matricula.contracts.payments.LedgerSummary;
import dev.matricula.contracts.payments.NextInstalment;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * What a sale has heard of its money. The newest word wins.
 *
 * @param kept the most that cancelling could refund
 * @param unsettled a refund is owed, or some money waits for staff
 * @param reopenings how often a voided transfer has made the invoice unpaid again
 * @param instalments how many parts the ledger knows of, if it has a schedule
 */
public record Funds(
    long version,
    InvoiceStatus status,
    long kept,
    boolean unsettled,
    int reopenings,
    int instalments,
    @Nullable NextInstalment next) {
  public static final Funds NONE = new Funds(0, InvoiceStatus.OPEN, 0, false, 0, 0, null);

  /** Until the ledger says otherwise, a confirmed seat has been paid for exactly. */
  public static Funds paid(Money price) {
    return new Funds(0, InvoiceStatus.PAID, price.amount(), false, 0, 0, null);
  }

  static Funds of(LedgerFacts ledger, long version) {
    LedgerSummary summary = ledger.summary();
    if (summary == null) {
      return new Funds(
          version,
          ledger.status(),
          ledger.balances().stream().mapToLong(LedgerFacts.Balance::kept).sum(),
          ledger.balances().stream().anyMatch(sums -> sums.owed() > 0),
          0,
          0,
          null);
    }
    boolean unsettled =
        !summary.owed().isEmpty()
            || !summary.decisions().isEmpty()
            || !summary.unmatched().isEmpty();
    return new Funds(
        version,
        ledger.status(),
        summary.kept(),
        unsettled,
        summary.reopenings(),
        requireNonNullElse(summary.instalments(), 0),
        summary.nextInstalment());
  }

  /** In place of what was heard before, which must not be taken as new if it comes again. */
  Funds after(Funds heard) {
    return new Funds(
        heard.version, status, kept, heard.unsettled, heard.reopenings, heard.instalments, null);
  }

  void requireKept(Money refund) {
    if (refund.amount() > kept) {
      throw Refusal.conflict(
              "refund_exceeds_kept",
              "Only %s is kept. Leave out the refund to send back all that has been paid."
                  .formatted(refund.withAmount(kept).plain()))
          .with("field", "refund");
    }
  }
}
