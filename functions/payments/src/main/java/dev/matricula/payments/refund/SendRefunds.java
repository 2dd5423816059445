package dev.matricula.payments.refund;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.Payment;
import dev.matricula.payments.domain.ProviderReport;
import dev.matricula.payments.domain.Refund;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.payments.payment.Inquiry;
import dev.matricula.payments.payment.RecordReport;
import dev.matricula.payments.providers.Provider;
import dev.matricula.payments.providers.Providers;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.kernel.Unavailable;
import dev.matricula.shared.unitofwork.Failures;
import dev.matricula.shared.unitofwork.Transactions;
import java.util.List;

/**
 * Sends the refunds that a ledger has decided on. The providers are asked first, since one forgets
 * an idempotency key after a day, and since the money may have been charged back meanwhile.
 */
public record SendRefunds(Providers providers) {
  public void handle(Transactions transactions, AccountId id) {
    Ledger stored = transactions.call(work -> Ledgers.getOrStart(work, id));
    List<Refund> unsent = unsent(stored);
    if (unsent.isEmpty()) {
      return;
    }
    List<String> holders =
        stored.movements().payments().stream()
            .filter(Payment::isAtAProvider)
            .map(each -> each.ref().provider())
            .distinct()
            .toList();
    Inquiry inquiry = Inquiry.of(providers, holders, stored);
    Ledger ledger = inquiry.enter(transactions);
    // Refunds of more than is left of a payment go alone: once they shrink, the rest may fit.
    List<Refund> tooLarge =
        Lists.without(unsent(ledger), refund -> !ledger.movements().isOverdrawn(refund.payment()));
    ProviderReport report = ProviderReport.NONE;
    for (Refund refund : tooLarge.isEmpty() ? unsent(ledger) : tooLarge) {
      try {
        // Only a listing that began after an attempt was on record shows that it was never sent.
        if (unsent.contains(refund)) {
          report = report.plus(ProviderReport.of(send(inquiry, ledger, refund)));
        }
      } catch (Unavailable down) {
        // The sweep tries again each minute.
        transactions.log("WARN", "refund_waits", Failures.describe(down));
      }
    }
    RecordReport.inSteps(
        transactions,
        id,
        report,
        (work, informed) -> Ledgers.save(work, informed.resend(tooLarge)));
  }

  private Refund.Report send(Inquiry inquiry, Ledger ledger, Refund refund) {
    Provider provider = providers.get(refund.payment().provider());
    if (!inquiry.listings().containsKey(provider.name())) {
      inquiry.requireAnswers();
    }
    if (ledger.movements().held(refund.amount().currency()) < 0) {
      // It would pay out more than the school holds.
      return refund.report(null, Refund.Status.FAILED);
    }
    return provider.refund(ledger.nameOf(refund.payment()), refund);
  }

  private static List<Refund> unsent(Ledger ledger) {
    return ledger.movements().refunds().stream().filter(Refund::awaitsSending).toList();
  }
}
