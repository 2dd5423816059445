package dev.matricula.payments.payment;

import dev.matricula.payments.domain.Corrections;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.Payment;
import dev.matricula.payments.domain.Removal;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.Optional;

/** Staff undo a transfer that they mistyped. Doing so twice changes nothing. */
public record VoidTransfer(String paymentId, String reason) {
  public Ledger handle(UnitOfWork work, Ledger ledger) {
    Optional<Payment> transfer = ledger.movements().toRemove(paymentId, Removal::isVoid);
    if (transfer.isEmpty()) {
      return ledger;
    }
    PaymentIndex.release(work, transfer.get().ref(), ledger.id());
    return Ledgers.save(
        work, new Corrections(ledger, work.now()).voidTransfer(transfer.get(), reason));
  }
}
