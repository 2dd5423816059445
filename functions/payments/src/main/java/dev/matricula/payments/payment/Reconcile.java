package dev.matricula.payments.payment;

import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.payments.providers.Providers;
import dev.matricula.payments.refund.SendRefunds;
import dev.matricula.shared.store.Due;
import dev.matricula.shared.unitofwork.Failures;
import dev.matricula.shared.unitofwork.Transactions;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Sends refunds that wait, and asks the providers about ledgers whose webhooks may be lost. */
public record Reconcile(Providers providers) {
  private static final Duration GRACE = Duration.ofSeconds(20);
  private static final int LIMIT = 1000;

  public void handle(Transactions transactions) {
    Instant now = transactions.platform().now();
    List<Ledger> refunding = due(transactions, new Due(Ledgers.REFUNDS_TO_SEND, now.minus(GRACE)));
    transactions.forEach(
        refunding, ledger -> new SendRefunds(providers).handle(transactions, ledger.id()));
    transactions.forEach(
        due(transactions, new Due(Ledgers.TO_RECONCILE, now)),
        ledger -> look(transactions, ledger));
  }

  /**
   * An invoice that is paid or closed must take no more money. The sweep makes up for a failure.
   */
  public void closeCheckouts(Transactions transactions, EnrollmentId id) {
    Ledger ledger = transactions.call(work -> Ledgers.getOrStart(work, id));
    if (ledger.invoice() != null && !ledger.invoice().checkouts().isEmpty()) {
      look(transactions, ledger);
    }
  }

  private void look(Transactions transactions, Ledger ledger) {
    Inquiry inquiry = Inquiry.of(providers, providers.concerning(ledger), ledger);
    if (inquiry.failure() != null) {
      transactions.log("WARN", "reconciliation_waits", Failures.describe(inquiry.failure()));
    }
    if (ledger.status() != InvoiceStatus.OPEN) {
      providers
          .all()
          .forEach(provider -> inquiry.openAt(provider.name()).forEach(provider::expire));
    }
    inquiry.enter(
        transactions,
        (work, informed) -> {
          Ledgers.save(work, informed);
          Ledgers.reschedule(
              work,
              ledger.id(),
              stored ->
                  Optional.ofNullable(stored.schedule())
                      .flatMap(
                          schedule ->
                              inquiry.failure() != null
                                  ? Optional.of(schedule.soon(work.now()))
                                  : schedule.afterLook(informed, work.now())));
          return informed;
        });
  }

  private static List<Ledger> due(Transactions transactions, Due until) {
    return transactions.call(
        work -> work.due(Ledgers.KIND, until, LIMIT).stream().map(Ledgers.Stored::ledger).toList());
  }
}
