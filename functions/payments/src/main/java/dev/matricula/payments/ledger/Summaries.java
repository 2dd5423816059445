package dev.matricula.payments.ledger;

import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.LedgerSummary;
import dev.matricula.contracts.payments.LedgerSummary.Owed;
import dev.matricula.payments.domain.Invoice;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.Movements;
import java.util.ArrayList;
import java.util.List;

/** A ledger as its events sum it up. */
final class Summaries {
  /** Keeps an event small. The invoice lists all. */
  private static final int UNMATCHED_SHOWN = 5;

  private Summaries() {}

  static LedgerSummary of(Ledger ledger) {
    Invoice invoice = ledger.invoice();
    return new LedgerSummary(
        invoice == null ? null : invoice.payBy(),
        ledger.due().orElse(null),
        ledger.isProcessing(),
        ledger.keptForSeat(),
        ledger.reopenings(),
        owed(ledger.movements()),
        ledger.decisions(),
        ledger.status() == InvoiceStatus.UNMATCHED ? unmatched(ledger.movements()) : List.of(),
        invoice == null || invoice.blocked() == null ? null : invoice.blocked().failure(),
        ledger.movements().outsideBalance().orElse(null),
        ledger.nextInstalment().orElse(null),
        invoice == null || invoice.instalments() == null
            ? null
            : invoice.instalments().parts().size());
  }

  private static List<Owed> owed(Movements money) {
    List<Owed> owed = new ArrayList<>();
    for (Owed.Status status : Owed.Status.values()) {
      List<Owed> parts =
          money.refunds().stream()
              .filter(each -> each.status().name().equals(status.name()))
              .map(each -> new Owed(status, each.amount()))
              .toList();
      Owed.sums(parts).forEach(sum -> owed.add(new Owed(status, sum)));
    }
    return owed;
  }

  private static List<LedgerSummary.Unmatched> unmatched(Movements money) {
    return money.payments().stream()
        .filter(each -> money.unclaimed(each) > 0)
        .limit(UNMATCHED_SHOWN)
        .map(
            each ->
                new LedgerSummary.Unmatched(
                    each.ref().provider(),
                    each.ref().id(),
                    each.amount(),
                    requireNonNullElse(each.named(), money.id().value()),
                    each.payer()))
        .toList();
  }
}
