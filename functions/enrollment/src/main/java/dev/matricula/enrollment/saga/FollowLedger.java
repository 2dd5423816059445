package dev.matricula.enrollment.saga;

import dev.matricula.contracts.enrollment.EndReason;
import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.LedgerEvents;
import dev.matricula.contracts.payments.LedgerFacts;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.Stage;
import dev.matricula.enrollment.enrollment.EndEnrollment;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.queue.EventFunction.Message;
import dev.matricula.shared.unitofwork.Transactions;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Instant;

/** Keeps an enrollment in step with its money. Unmatched money may name no enrollment at all. */
public record FollowLedger(EnrollmentSaga saga) {
  public void handle(Transactions transactions, Message<LedgerFacts> message) {
    Event event = message.event();
    LedgerFacts ledger = message.data();
    transactions
        .call(
            work ->
                Enrollments.find(work, ledger.enrollmentId())
                    .map(enrollment -> hear(work, enrollment, event, ledger)))
        .ifPresent(enrollment -> startOrWakeSaga(transactions, enrollment, event, ledger));
  }

  private static Enrollment hear(
      UnitOfWork work, Enrollment before, Event event, LedgerFacts ledger) {
    Enrollment informed =
        Enrollments.save(work, before.hear(ledger, event.aggregateVersion(), work.now()));
    return event.is(LedgerEvents.INVOICE_UNCOVERED)
        ? EndEnrollment.handle(work, informed, informed.cancel(EndReason.PAYMENT_REVERSED))
        : informed;
  }

  /** A seat whose invoice has a new deadline, or has been reopened, may need a new saga. */
  private void startOrWakeSaga(
      Transactions transactions, Enrollment enrollment, Event event, LedgerFacts ledger) {
    if (enrollment.stage() instanceof Stage.Held held) {
      if (enrollment.taskToken() == null && ledger.status() == InvoiceStatus.OPEN) {
        saga.start(
            transactions,
            enrollment.id() + "-" + event.aggregateVersion(),
            transactions.call(work -> Enrollments.facts(work, enrollment)));
      } else if (held.paidAt() != null) {
        saga.signal(transactions, enrollment, Instant.EPOCH);
      }
    }
  }
}
