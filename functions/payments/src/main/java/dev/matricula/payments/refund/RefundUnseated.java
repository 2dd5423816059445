package dev.matricula.payments.refund;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.payments.domain.Closing;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.unitofwork.UnitOfWork;

/**
 * The saga's compensation for a payment whose seat could not be confirmed: all but {@code keep}
 * goes back.
 */
public record RefundUnseated(AccountId enrollmentId, Money keep) {
  public void handle(UnitOfWork work) {
    Closing closing = new Closing(Ledgers.getOrStart(work, enrollmentId), work.now());
    Ledgers.save(work, closing.keeping(keep.amount()));
  }
}
