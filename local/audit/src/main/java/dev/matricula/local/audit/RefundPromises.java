package dev.matricula.local.audit;

import static java.util.Objects.requireNonNull;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.payments.LedgerFacts.Balance;
import dev.matricula.contracts.payments.LedgerFacts.RefundCause;
import dev.matricula.contracts.payments.Payable;
import dev.matricula.enrollment.domain.Booking;
import dev.matricula.enrollment.domain.Stage;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.Movements;
import dev.matricula.payments.domain.Refund;
import dev.matricula.payments.ledger.Book;
import dev.matricula.reporting.operations.Concern;
import dev.matricula.shared.kernel.Money;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Promise 9: what is refunded is exactly what the rules or staff decided, and never more than the
 * school holds. It bounds what is kept from below; promise 3 bounds it from above.
 */
final class RefundPromises {
  /** Times are those at which attempts began, so only a wider gap tells what came first. */
  private static final Duration SURELY_EARLIER = Duration.ofMinutes(1);

  private RefundPromises() {}

  static void atRest(Snapshot state, Findings findings) {
    var concerns = state.by(Concern.KIND, Concern::enrollmentId);
    var book = state.by(Book.KIND, Book.Entry::enrollmentId);
    for (Ledger ledger : state.ledgers()) {
      AccountId id = ledger.id();
      Movements money = ledger.movements();
      for (Refund refund : money.refunds()) {
        if (isOurs(refund)
            && refund.amount().amount() > mostHeldBefore(refund, money, book.of(id))) {
          findings.add(9, id, "has a refund of more than the school held");
        }
      }
      if (!ledger.decisions().isEmpty()
          && concerns.of(id).stream().noneMatch(each -> each.topic() == Concern.Topic.DECISION)) {
        findings.add(9, id, "waits for a decision that is not listed for staff");
      }
    }
    for (Booking booking : state.bookings()) {
      Ledger ledger = state.ledger(booking.account());
      Money price = booking.price().amount();
      Balance sums = ledger.movements().balance(price.currency());
      // Whatever has not come of the price cannot have been refunded, and counts as kept here.
      long unpaid = Math.max(0, price.amount() - sums.received());
      boolean wasPaid =
          isTooLittleToPay(price, unpaid) || booking.stage() instanceof Stage.Confirmed;
      if (wasPaid && !ledger.uncovered() && ledger.invoice() != null) {
        Money decided = booking.stage() instanceof Stage.Ended ended ? ended.keep() : price;
        long lacking =
            decided.amount()
                - Math.max(unpaid, waivedOrToCome(ledger))
                - sums.kept()
                - goneWithCause(ledger.movements(), price);
        if (!isTooLittleToPay(price, lacking)) {
          findings.add(
              9, booking.account(), "has had more refunded than the rules or staff decided");
        }
      }
    }
  }

  /** The sum of those refunds that the ledger decided and has not cancelled. */
  static long ours(Movements money, Predicate<Refund> which) {
    return money.refunds().stream()
        .filter(each -> isOurs(each) && which.test(each))
        .mapToLong(each -> each.amount().amount())
        .sum();
  }

  private static boolean isOurs(Refund refund) {
    return refund.cause() != RefundCause.PROVIDER && refund.status() != Refund.Status.CANCELLED;
  }

  /** All that came in, less what had surely gone or been promised when the refund was decided. */
  private static long mostHeldBefore(Refund refund, Movements money, List<Book.Entry> book) {
    Instant before = refund.requestedAt().minus(SURELY_EARLIER);
    Money amount = refund.amount();
    long held = money.outside().balance(amount.currency()).received();
    for (Book.Entry entry : book) {
      int sign =
          switch (entry.type()) {
            case PAYMENT, CHARGEBACK_REVERSAL -> 1;
            case CHARGEBACK -> entry.occurredAt().isBefore(before) ? -1 : 0;
            default -> 0;
          };
      held += entry.amount().sameCurrency(amount) ? sign * entry.amount().amount() : 0;
    }
    return held
        - ours(
            money,
            each -> each.amount().sameCurrency(amount) && each.requestedAt().isBefore(before));
  }

  /** What banks took, what staff voided or refunded, and what went back because it came late. */
  private static long goneWithCause(Movements money, Money price) {
    Set<RefundCause> causes =
        Set.of(RefundCause.PROVIDER, RefundCause.STAFF, RefundCause.LATE_PAYMENT);
    List<Money> gone = new ArrayList<>();
    money.chargebacks().forEach(each -> gone.add(each.amount()));
    money.removals().forEach(each -> gone.add(each.payment().amount()));
    money.refunds().stream()
        .filter(each -> causes.contains(each.cause()) && each.status() != Refund.Status.CANCELLED)
        .forEach(each -> gone.add(each.amount()));
    return gone.stream().filter(price::sameCurrency).mapToLong(Money::amount).sum();
  }

  /** Such a remainder is forgiven. */
  private static boolean isTooLittleToPay(Money price, long lacking) {
    return Payable.roundDown(price.withAmount(Math.max(0, lacking))).isZero();
  }

  /** Money that came before such a part was agreed, or after it was waived, went back as excess. */
  private static long waivedOrToCome(Ledger ledger) {
    return requireNonNull(ledger.invoice()).parts().waived()
        + ledger.due().map(Money::amount).orElse(0L);
  }
}
