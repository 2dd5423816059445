package dev.matricula.payments.actions;

import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.store.Ledgers;
import dev.matricula.shared.events.EnrollmentFacts;
import dev.matricula.shared.saga.InvoiceOrder;
import dev.matricula.shared.value.EnrollmentId;
import dev.matricula.shared.work.Work;

/** Issues an enrollment's one invoice. Money that came before it counts. */
public final class IssueInvoice {
  private IssueInvoice() {}

  public static Ledger handle(Work work, EnrollmentId id, InvoiceOrder order) {
    return Ledgers.save(work, Ledgers.getOrStart(work, id).issue(order, work.newId(), work.now()));
  }

  /** An extension may overtake the saga that issues the invoice, so it carries all of the order. */
  public static void extend(Work work, EnrollmentFacts held) {
    InvoiceOrder order = InvoiceOrder.of(held);
    Ledgers.save(
        work,
        Ledgers.getOrStart(work, held.enrollmentId())
            .issue(order, work.newId(), work.now())
            .amend(invoice -> invoice.dueBy(order.payBy())));
  }
}
