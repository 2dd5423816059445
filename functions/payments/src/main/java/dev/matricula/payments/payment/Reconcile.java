package dev.matricula.payments.payment;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.ReconcileSchedule;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.payments.providers.Providers;
import dev.matricula.payments.refund.SendRefunds;
import dev.matricula.shared.unitofwork.Failures;
import dev.matricula.shared.unitofwork.Transactions;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Sends refunds that wait, and asks the providers about ledgers whose webhooks may be lost. */
public record Reconcile(Providers providers) {
  private static final Duration GRACE = Duration.ofSeconds(20);

  public void handle(Transactions transactions) {
    Instant now = transactions.platform().now();
    transactions.forEach(
        transactions.call(work -> Ledgers.refundingSince(work, now.minus(GRACE))),
        ledger -> new SendRefunds(providers).handle(transactions, ledger.id()));
    transactions.forEach(
        transactions.call(work -> Ledgers.toReconcile(work, now)),
        ledger -> look(transactions, ledger));
  }

  /**
   * An invoice that is paid or closed must take no more money. The sweep makes up for a failure.
   */
  public void closeCheckouts(Transactions transactions, AccountId id) {
    Ledger ledger = transactions.call(work -> Ledgers.getOrStart(work, id));
    if (ledger.invoice() != null && !ledger.invoice().checkouts().isEmpty()) {
      look(transactions, ledger);
    }
  }

  /** Has the next sweep ask the providers, when they may know more than their webhooks told. */
  public static void soon(UnitOfWork work, AccountId id) {
    Ledgers.reschedule(work, id, old -> new ReconcileSchedule(work.now(), work.now()));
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
          Ledgers.reschedule(work, ledger.id(), old -> next(old, inquiry, informed, work.now()));
          return informed;
        });
  }

  private static @Nullable ReconcileSchedule next(
      @Nullable ReconcileSchedule old, Inquiry inquiry, Ledger ledger, Instant now) {
    if (old == null) {
      return null;
    }
    return inquiry.failure() != null ? old.soon(now) : old.afterLook(ledger, now).orElse(null);
  }
}
