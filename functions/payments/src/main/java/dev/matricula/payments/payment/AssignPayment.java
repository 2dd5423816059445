package dev.matricula.payments.payment;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.payments.domain.Corrections;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.Payment;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.Optional;

/** Staff give unmatched money to an open invoice. Doing so twice changes nothing. */
public record AssignPayment(String paymentId, AccountId to) {
  /** Returns the ledger that has the payment in the end. */
  public Ledger handle(UnitOfWork work, Ledger from) {
    Optional<Payment> payment =
        from.movements().toRemove(paymentId, removal -> to.equals(removal.assignedTo()));
    Ledger target = Refusal.naming("enrollment_id", () -> Ledgers.invoiced(work, to));
    if (payment.isEmpty()) {
      return target;
    }
    Ledgers.save(work, new Corrections(from, work.now()).giveUp(payment.get(), to));
    PaymentIndex.file(work, payment.get().ref(), to);
    return Ledgers.save(
        work, new Corrections(target, work.now()).takeOver(payment.get(), from.id()));
  }
}
