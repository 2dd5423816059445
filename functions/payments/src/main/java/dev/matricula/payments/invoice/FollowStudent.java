package dev.matricula.payments.invoice;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.enrollment.SaleFacts;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.shared.queue.EventFunction.Message;
import dev.matricula.shared.unitofwork.UnitOfWork;

/** Keeps a ledger in step with who its student or buyer is. */
public final class FollowStudent {
  private FollowStudent() {}

  /**
   * A corrected address changes who may see the invoice, and a transfer what it is for. Either may
   * overtake whatever issues it.
   */
  public static void changed(UnitOfWork work, Message<? extends SaleFacts> message) {
    SaleFacts sale = message.data();
    Ledgers.save(
        work,
        ReviseInvoice.revised(work, sale)
            .amend(
                invoice ->
                    invoice.knownAs(
                        sale.owners(), sale.cohort().title(), message.aggregateVersion())));
  }

  public static void erased(UnitOfWork work, AccountId id) {
    Ledgers.save(work, Ledgers.getOrStart(work, id).erased());
  }
}
