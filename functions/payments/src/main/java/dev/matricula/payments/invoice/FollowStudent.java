package dev.matricula.payments.invoice;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.enrollment.SaleFacts;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.shared.queue.EventFunction.Message;
import dev.matricula.shared.unitofwork.UnitOfWork;

/** Keeps a ledger in step with who its student or buyer is. */
public final class FollowStudent {
  private FollowStudent() {}

  /** A corrected address changes who may see the invoice, and may overtake whatever issues it. */
  public static void corrected(UnitOfWork work, Message<? extends SaleFacts> corrected) {
    SaleFacts sale = corrected.data();
    Ledger ledger = ReviseInvoice.revised(work, sale);
    Ledgers.save(
        work,
        ledger.amend(invoice -> invoice.ownedBy(sale.owners(), corrected.aggregateVersion())));
  }

  public static void erased(UnitOfWork work, AccountId id) {
    Ledgers.save(work, Ledgers.getOrStart(work, id).erased());
  }
}
