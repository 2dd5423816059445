package dev.matricula.payments.payment;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.Payment;
import dev.matricula.payments.domain.PaymentRef;
import dev.matricula.payments.domain.ProviderReport;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.payments.providers.Provider;
import dev.matricula.shared.kernel.Digest;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.unitofwork.Transactions;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** Enters what a provider reports. A payment is counted once, and in one ledger. */
public final class RecordReport {
  private RecordReport() {}

  static void fromWebhook(Transactions transactions, Provider.Notice notice) {
    for (ProviderReport step : notice.report().inSteps()) {
      transactions.run(work -> fromWebhook(work, notice, step));
    }
  }

  /** Enters a listing of any length. {@code last} commits with the end of it. */
  public static <T> T inSteps(
      Transactions transactions,
      AccountId id,
      ProviderReport report,
      BiFunction<UnitOfWork, Ledger, T> last) {
    List<ProviderReport> steps = report.inSteps();
    Lists.first(steps, steps.size() - 1)
        .forEach(step -> transactions.call(work -> handle(work, id, step)));
    return transactions.call(
        work -> last.apply(work, handle(work, id, steps.get(steps.size() - 1))));
  }

  private static void fromWebhook(UnitOfWork work, Provider.Notice notice, ProviderReport report) {
    Optional<AccountId> ledger =
        PaymentIndex.ledgerOf(work, notice.payment())
            .or(() -> Optional.ofNullable(notice.enrollment()).map(Ledger::idFor));
    if (ledger.isPresent()) {
      handle(work, ledger.get(), report);
      if (notice.incomplete()) {
        Reconcile.soon(work, ledger.get());
      }
    } else if (!report.equals(ProviderReport.NONE)) {
      PaymentIndex.hold(work, notice.payment(), report);
    }
  }

  private static Ledger handle(UnitOfWork work, AccountId id, ProviderReport report) {
    PaymentIndex.prefetch(work, id, report.subjects());
    Ledger ledger = Ledgers.getOrStart(work, id);
    ProviderReport ours = ProviderReport.NONE;
    for (PaymentRef ref : report.subjects()) {
      if (PaymentIndex.ledgerOf(work, ref).orElse(id).equals(id)) {
        ProviderReport all = report.about(List.of(ref)).plus(PaymentIndex.waitingFor(work, ref));
        if (ledger.movements().isFull() && ledger.movements().payment(ref).isEmpty()) {
          overflow(work, ref, all);
        } else {
          PaymentIndex.file(work, ref, id);
          ours = ours.plus(all);
        }
      }
    }
    return Ledgers.save(work, ledger.record(ours, work.now()));
  }

  /** Money for which a ledger has no room gets one of its own, and so is listed as unmatched. */
  private static void overflow(UnitOfWork work, PaymentRef ref, ProviderReport report) {
    if (report.payments().stream().anyMatch(Payment::isMoney)) {
      AccountId own = new AccountId("overflow_" + Digest.hex(ref.provider() + ":" + ref.id()));
      PaymentIndex.file(work, ref, own);
      Ledgers.save(work, Ledgers.getOrStart(work, own).record(report, work.now()));
    }
  }
}
