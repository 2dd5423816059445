package dev.matricula.payments.actions;

import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.News;
import dev.matricula.payments.domain.Payment;
import dev.matricula.payments.domain.PaymentRef;
import dev.matricula.payments.store.Ledgers;
import dev.matricula.payments.store.PaymentIndex;
import dev.matricula.shared.value.EnrollmentId;
import dev.matricula.shared.value.Money;
import dev.matricula.shared.value.Refusal;
import dev.matricula.shared.work.Work;

/**
 * Staff say that a transfer has reached the school's account. Its reference makes it count once.
 */
public final class RecordBankTransfer {
  private RecordBankTransfer() {}

  public static Ledger handle(Work work, EnrollmentId id, String reference, Money amount) {
    Payment transfer =
        new Payment(new PaymentRef(PaymentRef.BANK, reference), Payment.Status.SUCCEEDED, amount);
    boolean known = PaymentIndex.ledgerOf(work, transfer.ref()).isPresent();
    Ledger ledger =
        Ledgers.find(work, id)
            .filter(found -> found.invoice() != null)
            .orElseThrow(() -> Refusal.notFound("invoice"));
    if (known && !ledger.movements().payments().contains(transfer)) {
      throw Refusal.conflict(
              "reference_used",
              "A transfer with this reference is on record for another enrollment or amount.")
          .with("field", "reference");
    }
    return RecordNews.handle(work, id, News.of(transfer));
  }
}
