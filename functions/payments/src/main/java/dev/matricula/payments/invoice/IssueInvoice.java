package dev.matricula.payments.invoice;

import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.payments.InvoiceOrder;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.shared.unitofwork.UnitOfWork;

/** Issues an enrollment's one invoice. Money that came before it counts. */
public record IssueInvoice(EnrollmentId enrollmentId, InvoiceOrder order) {
  public Ledger handle(UnitOfWork work) {
    return Ledgers.save(work, issued(work, enrollmentId, order));
  }

  /** An extension may overtake the saga that issues the invoice, so it carries all of the order. */
  public static void extend(UnitOfWork work, EnrollmentFacts held) {
    InvoiceOrder order = InvoiceOrder.of(held);
    Ledger ledger = issued(work, held.enrollmentId(), order);
    Ledgers.save(work, ledger.amend(invoice -> invoice.dueBy(order.payBy())));
  }

  static Ledger issued(UnitOfWork work, EnrollmentId id, InvoiceOrder order) {
    return Ledgers.getOrStart(work, id).issue(order, work.newId(), work.now());
  }
}
