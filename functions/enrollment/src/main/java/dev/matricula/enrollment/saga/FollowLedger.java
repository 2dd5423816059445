package dev.matricula.enrollment.saga;

import dev.matricula.contracts.enrollment.EndReason;
import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.LedgerEvents;
import dev.matricula.contracts.payments.LedgerFacts;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.Stage;
import dev.matricula.enrollment.enrollment.EndEnrollment;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.shared.queue.EventFunction.Message;
import dev.matricula.shared.unitofwork.Transactions;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Instant;

/** Keeps an enrollment in step with its money. Unmatched money may name no enrollment at all. */
public record FollowLedger(EnrollmentSaga saga) {
  public void handle(Transactions transactions, Message<LedgerFacts> message) {
    EnrollmentId id = message.data().enrollmentId();
    transactions
        .call(work -> Enrollments.find(work, id).map(found -> hear(work, found, message)))
        .ifPresent(enrollment -> startOrWake(transactions, enrollment, message));
  }

  private static Enrollment hear(UnitOfWork work, Enrollment before, Message<LedgerFacts> ledger) {
    Enrollment informed =
        Enrollments.save(work, before.hear(ledger.data(), ledger.aggregateVersion(), work.now()));
    return ledger.event().is(LedgerEvents.INVOICE_UNCOVERED)
        ? EndEnrollment.handle(work, informed, informed.cancel(EndReason.PAYMENT_REVERSED))
        : informed;
  }

  /** A seat whose invoice has a new deadline, or has been reopened, may need a new saga. */
  private void startOrWake(
      Transactions transactions, Enrollment enrollment, Message<LedgerFacts> ledger) {
    if (enrollment.stage() instanceof Stage.Held held) {
      if (enrollment.taskToken() == null && ledger.data().status() == InvoiceStatus.OPEN) {
        EnrollmentFacts facts = transactions.call(work -> Enrollments.facts(work, enrollment));
        saga.start(transactions, enrollment.id() + "-" + ledger.aggregateVersion(), facts);
      } else if (held.paidAt() != null) {
        saga.signal(transactions, enrollment, Instant.EPOCH);
      }
    }
  }
}
