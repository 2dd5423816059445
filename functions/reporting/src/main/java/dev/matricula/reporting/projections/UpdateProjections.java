package dev.matricula.reporting.projections;

import dev.matricula.contracts.certification.CertificateEvents;
import dev.matricula.contracts.certification.CertificateFacts;
import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EnrollmentEvents;
import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.contracts.enrollment.OrderEvents;
import dev.matricula.contracts.enrollment.OrderFacts;
import dev.matricula.contracts.learning.AccessEvents;
import dev.matricula.contracts.learning.AccessFacts;
import dev.matricula.contracts.payments.LedgerFacts;
import dev.matricula.reporting.operations.Concern;
import dev.matricula.reporting.operations.DeadLetters;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.queue.EventFunction.Message;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.function.UnaryOperator;

/** Applies an event to an enrollment's summary, and moves its share in the tallies to match. */
public final class UpdateProjections {
  private UpdateProjections() {}

  public static void enrollment(UnitOfWork work, Message<EnrollmentFacts> message) {
    AccountId id = message.data().enrollmentId().account();
    handle(work, message, id, known -> known.hear(message.data(), message.aggregateVersion()));
  }

  public static void order(UnitOfWork work, Message<OrderFacts> message) {
    handle(
        work,
        message,
        message.data().account(),
        known -> known.hear(message.data(), message.aggregateVersion()));
  }

  public static void ledger(UnitOfWork work, Message<LedgerFacts> message) {
    AccountId id = message.data().enrollmentId();
    handle(work, message, id, known -> known.hear(message.data(), message.aggregateVersion()));
  }

  public static void access(UnitOfWork work, Message<AccessFacts> message) {
    AccountId id = message.data().enrollmentId().account();
    boolean done = message.event().is(AccessEvents.COURSE_COMPLETED);
    handle(work, message, id, known -> done ? known.complete(message.data().cohortId()) : known);
  }

  public static void certificate(UnitOfWork work, Message<CertificateFacts> message) {
    AccountId id = message.data().enrollmentId().account();
    CohortId cohort = message.data().cohortId();
    boolean unnamed = message.event().is(CertificateEvents.NAME_NEEDED);
    handle(work, message, id, known -> unnamed ? known.awaitName(cohort) : known.certify(cohort));
  }

  private static void handle(
      UnitOfWork work, Message<?> message, AccountId id, UnaryOperator<EnrollmentSummary> change) {
    Event event = message.event();
    TimelineEntry entry = TimelineEntry.of(id, event);
    entry.prefetchWithSummary(work);
    EnrollmentSummary before = EnrollmentSummary.of(work, id);
    EnrollmentSummary after = change.apply(before);
    if (before.seat() != null) {
      Tally tally = Tally.of(work, before.seat().cohortId(), id);
      if (tally.generation().equals(before.countedIn())) {
        work.put(Tally.KIND, tally.plus(before.share(), -1));
      }
    }
    if (after.seat() != null) {
      Tally tally = Tally.of(work, after.seat().cohortId(), id);
      work.put(Tally.KIND, tally.plus(after.share(), 1));
      after = after.withCountedIn(tally.generation());
    }
    work.put(EnrollmentSummary.KIND, after);
    Concern.review(work, before, after);
    if (event.is(EnrollmentEvents.ERASED) || event.is(OrderEvents.ERASED)) {
      DeadLetters.erase(work, id);
    }
    if (!event.type().endsWith(".restated")) {
      work.put(TimelineEntry.KIND, entry);
    }
  }
}
