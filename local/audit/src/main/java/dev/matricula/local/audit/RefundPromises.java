package dev.matricula.local.audit;

import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.payments.LedgerFacts.Balance;
import dev.matricula.contracts.payments.LedgerFacts.RefundCause;
import dev.matricula.contracts.payments.Payable;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.Stage;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.Movements;
import dev.matricula.payments.domain.Refund;
import dev.matricula.payments.ledger.Book;
import dev.matricula.reporting.operations.Concern;
import dev.matricula.shared.kernel.Money;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/**
 * Promise 9: what is refunded is exactly what the rules or staff decided, and never more than the
 * school holds. It bounds what is kept from below; promise 3 bounds it from above.
 */
final class RefundPromises {
  /** Times are those at which attempts began, so only a wider gap tells what came first. */
  private static final Duration SURELY_EARLIER = Duration.ofMinutes(1);

  private RefundPromises() {}

  static void atRest(Snapshot state, Findings findings) {
    Snapshot.Grouped<EnrollmentId, Concern> concerns =
        state.by(Concern.KIND, Concern::enrollmentId);
    Snapshot.Grouped<EnrollmentId, Book.Entry> book = state.by(Book.KIND, Book.Entry::enrollmentId);
    for (Ledger ledger : state.ledgers()) {
      for (Refund refund : ledger.movements().refunds()) {
        findings.require(
            !isOurs(refund)
                || refund.amount().amount()
                    <= mostHeldBefore(refund, ledger.movements(), book.of(ledger.id())),
            9,
            ledger.id(),
            "has a refund of more than the school held");
      }
      findings.require(
          ledger.decisions().isEmpty()
              || concerns.of(ledger.id()).stream()
                  .anyMatch(each -> each.topic() == Concern.Topic.DECISION),
          9,
          ledger.id(),
          "waits for a decision that is not listed for staff");
    }
    for (Enrollment enrollment : state.all(Enrollments.KIND)) {
      Ledger ledger = state.ledger(enrollment.id());
      Money price = enrollment.price().amount();
      Movements money = ledger.movements();
      Balance sums = money.balance(price.currency());
      boolean wasPaid = isTooLittleToPay(price, price.amount() - sums.received());
      if (wasPaid && !ledger.uncovered() && ledger.invoice() != null) {

        long decided =
            enrollment.stage() instanceof Stage.Ended ended
                ? ended.keep().amount()
                : price.amount();
        long accountedFor =
            sums.kept()
                + takenByOthers(money, sums)
                + refunded(money, sums, RefundCause.STAFF)
                + refunded(money, sums, RefundCause.LATE_PAYMENT);
        findings.require(
            isTooLittleToPay(price, decided - accountedFor),
            9,
            enrollment.id(),
            "has had more refunded than the rules or staff decided");
      }
    }
  }

  private static boolean isOurs(Refund refund) {
    return refund.cause() != RefundCause.PROVIDER && refund.status() != Refund.Status.CANCELLED;
  }

  /**
   * All that ever came in, less what had surely gone or been promised when the refund was decided.
   */
  private static long mostHeldBefore(Refund refund, Movements money, List<Book.Entry> book) {
    Instant before = refund.requestedAt().minus(SURELY_EARLIER);
    long booked =
        book.stream()
            .filter(entry -> entry.amount().sameCurrency(refund.amount()))
            .mapToLong(
                entry ->
                    entry.amount().amount()
                        * switch (entry.type()) {
                          case PAYMENT, CHARGEBACK_REVERSAL -> 1;
                          case CHARGEBACK -> entry.occurredAt().isBefore(before) ? -1 : 0;
                          default -> 0;
                        })
            .sum();
    long promised =
        money.refunds().stream()
            .filter(
                each ->
                    isOurs(each)
                        && each.amount().sameCurrency(refund.amount())
                        && each.requestedAt().isBefore(before))
            .mapToLong(each -> each.amount().amount())
            .sum();
    return booked + money.outside().balance(refund.amount().currency()).received() - promised;
  }

  /** What banks, and staff in a provider's dashboard, took without asking the ledger. */
  private static long takenByOthers(Movements money, Balance sums) {
    long disputed =
        money.chargebacks().stream()
            .filter(each -> each.amount().currency().equals(sums.currency()))
            .mapToLong(each -> each.amount().amount())
            .sum();
    long voided =
        money.removals().stream()
            .map(each -> each.payment().amount())
            .filter(each -> each.currency().equals(sums.currency()))
            .mapToLong(Money::amount)
            .sum();
    return disputed + voided + refunded(money, sums, RefundCause.PROVIDER);
  }

  private static long refunded(Movements money, Balance sums, RefundCause cause) {
    return money.refunds().stream()
        .filter(
            each ->
                each.cause() == cause
                    && each.amount().currency().equals(sums.currency())
                    && each.status() != Refund.Status.CANCELLED)
        .mapToLong(each -> each.amount().amount())
        .sum();
  }

  /** Such a remainder is forgiven. */
  private static boolean isTooLittleToPay(Money price, long lacking) {
    return Payable.roundDown(price.withAmount(Math.max(0, lacking))).isZero();
  }
}
