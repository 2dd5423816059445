package dev.matricula.reporting.projections;

import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.LedgerFacts;
import dev.matricula.contracts.payments.LedgerFacts.Balance;
import dev.matricula.contracts.payments.LedgerSummary;
import dev.matricula.contracts.payments.NextInstalment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What reporting keeps of a ledger: the figures for its report, and what health lists. */
public record Funds(
    long version,
    InvoiceStatus status,
    List<Balance> balances,
    List<LedgerSummary.Owed> owed,
    List<LedgerSummary.Decision> decisions,
    List<LedgerSummary.Unmatched> unmatched,
    LedgerSummary.@Nullable CheckoutFailure checkoutFailure,
    @Nullable Balance outside,
    @Nullable NextInstalment next) {
  static final Funds NONE =
      new Funds(
          0, InvoiceStatus.OPEN, List.of(), List.of(), List.of(), List.of(), null, null, null);

  static Funds of(LedgerFacts ledger, long version) {
    LedgerSummary summary = ledger.summaryOrNone();
    return new Funds(
        version,
        ledger.status(),
        ledger.balances(),
        summary.owed(),
        summary.decisions(),
        summary.unmatched(),
        summary.checkoutFailure(),
        summary.outside(),
        summary.nextInstalment());
  }
}
