package dev.matricula.payments.payment;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.payments.domain.Corrections;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.Payment;
import dev.matricula.payments.domain.PaymentRef;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Staff say that a transfer has reached the school's account. Its reference makes it count once.
 */
public final class RecordBankTransfer {
  private RecordBankTransfer() {}

  public static Ledger handle(UnitOfWork work, AccountId id, Payment transfer) {
    PaymentRef reference = transfer.ref().canonical();
    Ledger ledger = Ledgers.invoiced(work, id);
    Optional<Payment> earlier =
        ledger.movements().payments().stream()
            .filter(each -> each.ref().canonical().equals(reference))
            .findFirst();
    if (earlier.filter(each -> isRepeatedBy(each, transfer)).isPresent()) {
      return ledger;
    }
    // Release 1.0.0 filed a reference as it was typed.
    boolean usedElsewhere =
        Stream.of(reference, transfer.ref())
            .flatMap(ref -> PaymentIndex.ledgerOf(work, ref).stream())
            .anyMatch(other -> !other.equals(id));
    if (earlier.isPresent() || usedElsewhere) {
      throw Refusal.conflict(
              "reference_used",
              "A transfer with this reference is on record for another enrollment, amount or date.")
          .with("field", "reference");
    }
    PaymentIndex.file(work, reference, id);
    return Ledgers.save(work, new Corrections(ledger, work.now()).recordTransfer(transfer));
  }

  private static boolean isRepeatedBy(Payment earlier, Payment transfer) {
    return earlier.amount().equals(transfer.amount())
        && (transfer.valueDate() == null || transfer.valueDate().equals(earlier.valueDate()));
  }
}
