package dev.matricula.local.audit;

import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.LedgerFacts;
import dev.matricula.contracts.payments.LedgerFacts.Balance;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.Stage;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.Payment;
import dev.matricula.payments.domain.Refund;
import dev.matricula.payments.ledger.Book;
import dev.matricula.reporting.operations.Concern;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.stream.Collectors;

/** Promises 3 and 4, as far as our own records can tell. */
public final class MoneyPromises {
  /** Two rounds of rescue by the sweep. */
  private static final Duration OVERDUE = Duration.ofMinutes(20);

  private MoneyPromises() {}

  public static void always(Snapshot state, Findings findings) {
    for (Ledger ledger : state.ledgers()) {
      for (Payment payment : ledger.movements().payments()) {
        long asked =
            ledger.movements().refunds().stream()
                .filter(
                    refund ->
                        refund.payment().equals(payment.ref())
                            && refund.cause() != LedgerFacts.RefundCause.PROVIDER
                            && refund.status() != Refund.Status.CANCELLED)
                .mapToLong(refund -> refund.amount().amount())
                .sum();
        findings.require(
            asked <= payment.received(), 3, ledger.id(), "refunds more of a payment than came in");
      }
    }
    for (Enrollment enrollment : state.all(Enrollments.KIND)) {
      Ledger ledger = state.ledger(enrollment.id());
      if (enrollment.status() == EnrollmentStatus.EXPIRED) {
        findings.require(
            ledger.status() == InvoiceStatus.CLOSED && ledger.keep() == 0,
            4,
            enrollment.id(),
            "expired although its invoice did not close unpaid");
      } else if (enrollment.status() == EnrollmentStatus.CONFIRMED
          && enrollment.price().needsInvoice()) {
        findings.require(
            ledger.status() == InvoiceStatus.PAID
                || ledger.uncovered()
                || ledger.reopenings() > enrollment.funds().reopenings(),
            3,
            enrollment.id(),
            "is confirmed although its invoice is not paid");
      }
    }
  }

  static void atRest(Snapshot state, Instant now, Findings findings) {
    Snapshot.Grouped<EnrollmentId, Book.Entry> book = state.by(Book.KIND, Book.Entry::enrollmentId);
    Snapshot.Grouped<EnrollmentId, Concern> concerns =
        state.by(Concern.KIND, Concern::enrollmentId);
    for (Ledger ledger : state.ledgers()) {
      Set<Concern.Topic> listed =
          concerns.of(ledger.id()).stream().map(Concern::topic).collect(Collectors.toSet());
      findings.require(
          ledger.movements().refunds().stream().noneMatch(Refund::awaitsSending),
          3,
          ledger.id(),
          "has a refund that has not been sent");
      for (String currency : ledger.movements().currencies()) {
        Balance sums = ledger.movements().balance(currency);
        long paidOutside = ledger.movements().outside().balance(currency).received();
        long booked =
            book.of(ledger.id()).stream()
                .filter(entry -> entry.amount().currency().equals(currency))
                .mapToLong(
                    entry ->
                        entry.type().takesMoneyOut()
                            ? -entry.amount().amount()
                            : entry.amount().amount())
                .sum();
        findings.requireEqual(
            booked,
            sums.received() - paidOutside - sums.refunded() - sums.chargedBack(),
            3,
            ledger.id(),
            "the sum of the book in " + currency);
        findings.require(
            sums.owed() == 0 || listed.contains(Concern.Topic.REFUND_OWED),
            3,
            ledger.id(),
            "owes a refund that is not listed for staff");
        boolean unmatched =
            ledger.status() == InvoiceStatus.UNMATCHED && listed.contains(Concern.Topic.UNMATCHED);
        findings.require(
            unmatched
                || ledger.movements().held(currency)
                    <= mayKeep(state, ledger.id(), currency)
                        + ledger.setAside().amounts().getOrDefault(currency, 0L),
            3,
            ledger.id(),
            "holds " + currency + " that is neither for a seat nor listed for staff");
      }
    }
    for (Enrollment enrollment : state.all(Enrollments.KIND)) {
      Ledger ledger = state.ledger(enrollment.id());
      findings.require(
          !enrollment.status().isLive() || !ledger.uncovered(),
          3,
          enrollment.id(),
          "keeps its seat although its money is gone");
      findings.require(
          enrollment.status() != EnrollmentStatus.CONFIRMED
              || ledger.status() != InvoiceStatus.OPEN,
          3,
          enrollment.id(),
          "is confirmed although its transfer was voided");
      if (enrollment.stage() instanceof Stage.Held held) {
        findings.require(
            ledger.status() != InvoiceStatus.PAID, 4, enrollment.id(), "is paid but not confirmed");
        findings.require(
            held.payBy().plus(OVERDUE).isAfter(now),
            4,
            enrollment.id(),
            "is undecided long after its deadline");
      }
    }
  }

  private static long mayKeep(Snapshot state, EnrollmentId id, String currency) {
    return state
        .enrollment(id)
        .filter(enrollment -> enrollment.price().amount().currency().equals(currency))
        .map(
            enrollment ->
                enrollment.stage() instanceof Stage.Ended ended
                    ? ended.keep().amount()
                    : enrollment.status().holdsSeat() ? enrollment.price().amount().amount() : 0)
        .orElse(0L);
  }
}
