package dev.matricula.payments.invoice;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.payments.InvoiceOrder;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.shared.unitofwork.UnitOfWork;

/** Issues an account's one invoice. Money that came before it counts. */
public record IssueInvoice(AccountId enrollmentId, InvoiceOrder order) {
  public Ledger handle(UnitOfWork work) {
    Ledger ledger = Ledgers.getOrStart(work, enrollmentId);
    // The saga of a free order runs only to undo it.
    return order.total().isZero()
        ? ledger
        : Ledgers.save(work, ledger.issue(order, work.newId(), work.now()));
  }
}
