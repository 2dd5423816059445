package dev.matricula.payments.invoice;

import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.enrollment.SaleFacts;
import dev.matricula.contracts.payments.InvoiceOrder;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.shared.unitofwork.UnitOfWork;

/**
 * Keeps an invoice in step with its sale. Any of these events may overtake the saga that issues the
 * invoice, so each carries all of the order.
 */
public final class ReviseInvoice {
  private ReviseInvoice() {}

  /** It has a later deadline, a surcharge or fewer seats, or has been put on account. */
  public static void handle(UnitOfWork work, SaleFacts sale) {
    Ledgers.save(work, revised(work, sale));
  }

  /** A surcharge may be the first thing that a free seat, or one paid outside, has to pay. */
  static Ledger revised(UnitOfWork work, SaleFacts sale) {
    InvoiceOrder order = sale.invoice(requireNonNullElse(sale.payBy(), work.now()));
    Ledger ledger = Ledgers.getOrStart(work, sale.account());
    if (ledger.invoice() == null && sale.payBy() == null && order.schedule() == null) {
      return ledger;
    }
    Ledger issued =
        (sale.isPaidOutside() ? ledger.paidOutside(order) : ledger)
            .issue(order, work.newId(), work.now());
    boolean held = sale.payBy() != null && order.creditUntil() == null;
    return held ? issued.amend(invoice -> invoice.dueBy(order.payBy())) : issued;
  }
}
