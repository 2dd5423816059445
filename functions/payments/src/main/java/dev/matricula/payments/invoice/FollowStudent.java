package dev.matricula.payments.invoice;

import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.payments.InvoiceOrder;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.shared.unitofwork.UnitOfWork;

/** Keeps a ledger in step with who its student is. */
public final class FollowStudent {
  private FollowStudent() {}

  /**
   * A corrected address changes who may see the invoice, and may overtake the saga that issues it.
   */
  public static void corrected(UnitOfWork work, EnrollmentFacts enrollment, long version) {
    Ledger ledger =
        enrollment.payBy() == null
            ? Ledgers.getOrStart(work, enrollment.enrollmentId())
            : IssueInvoice.issued(work, enrollment.enrollmentId(), InvoiceOrder.of(enrollment));
    Ledgers.save(work, ledger.amend(invoice -> invoice.ownedBy(enrollment.owners(), version)));
  }

  public static void erased(UnitOfWork work, EnrollmentId id) {
    Ledgers.save(work, Ledgers.getOrStart(work, id).erased());
  }
}
