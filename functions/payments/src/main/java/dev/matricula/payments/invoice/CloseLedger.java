package dev.matricula.payments.invoice;

import static java.util.Objects.requireNonNull;

import dev.matricula.contracts.enrollment.SaleFacts;
import dev.matricula.contracts.payments.InvoiceOrder;
import dev.matricula.payments.domain.Closing;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.shared.unitofwork.UnitOfWork;

/**
 * The enrollment or order has ended: keep so much, and send back the rest and all that comes later.
 */
public final class CloseLedger {
  private CloseLedger() {}

  public static void handle(UnitOfWork work, SaleFacts ended) {
    Ledger ledger = Ledgers.getOrStart(work, ended.account());
    InvoiceOrder order = ended.invoice(work.now());
    long keep = requireNonNull(ended.keep()).amount();
    Ledgers.save(
        work,
        new Closing(ledger, work.now()).end(order, work.newId(), ended.isPaidOutside(), keep));
  }
}
