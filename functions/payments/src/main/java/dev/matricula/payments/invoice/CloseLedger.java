package dev.matricula.payments.invoice;

import static java.util.Objects.requireNonNull;

import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.contracts.payments.InvoiceOrder;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.shared.unitofwork.UnitOfWork;

/** The enrollment has ended: keep so much, and send back the rest and all that comes later. */
public final class CloseLedger {
  private CloseLedger() {}

  public static void handle(UnitOfWork work, EnrollmentFacts ended) {
    Ledgers.save(
        work,
        Ledgers.getOrStart(work, ended.enrollmentId())
            .end(
                InvoiceOrder.of(ended, work.now()),
                work.newId(),
                ended.isPaidOutside(),
                requireNonNull(ended.keep()).amount(),
                work.now()));
  }
}
