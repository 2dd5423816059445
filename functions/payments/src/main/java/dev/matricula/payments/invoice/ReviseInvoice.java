package dev.matricula.payments.invoice;

import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.enrollment.EnrollmentFacts;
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

  /** It has a later deadline, has been put on account, or has fewer seats. */
  public static void handle(UnitOfWork work, SaleFacts sale) {
    InvoiceOrder order = sale.invoice(requireNonNullElse(sale.payBy(), work.now()));
    Ledger ledger = IssueInvoice.issued(work, sale.account(), order);
    boolean held = sale.payBy() != null && order.creditUntil() == null;
    Ledgers.save(work, held ? ledger.amend(invoice -> invoice.dueBy(order.payBy())) : ledger);
  }

  /** A surcharge may be the first thing that a free seat, or one paid outside, has to pay. */
  public static void transferred(UnitOfWork work, EnrollmentFacts moved) {
    if (moved.schedule() != null) {
      InvoiceOrder order = moved.invoice(work.now());
      Ledger ledger = Ledgers.getOrStart(work, moved.account());
      Ledgers.save(
          work,
          (moved.isPaidOutside() ? ledger.paidOutside(order) : ledger)
              .issue(order, work.newId(), work.now()));
    }
  }
}
