package dev.matricula.local.audit;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.LedgerFacts.Balance;
import dev.matricula.enrollment.domain.Booking;
import dev.matricula.enrollment.domain.Price;
import dev.matricula.enrollment.domain.Stage;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.Movements;
import dev.matricula.payments.domain.Payment;
import dev.matricula.payments.domain.Refund;
import dev.matricula.payments.ledger.Book;
import dev.matricula.reporting.operations.Concern;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** Promises 3 and 4, as far as our own records can tell. */
public final class MoneyPromises {
  /** Two rounds of rescue by the sweep. */
  private static final Duration OVERDUE = Duration.ofMinutes(20);

  private MoneyPromises() {}

  public static void always(Snapshot state, Findings findings) {
    for (Ledger ledger : state.ledgers()) {
      for (Payment payment : ledger.movements().payments()) {
        long asked =
            RefundPromises.ours(ledger.movements(), each -> each.payment().equals(payment.ref()));
        findings.require(
            asked <= payment.received(), 3, ledger.id(), "refunds more of a payment than came in");
      }
    }
    for (Booking booking : state.bookings()) {
      AccountId id = booking.account();
      Ledger ledger = state.ledger(id);
      if (booking.stage().status() == EnrollmentStatus.EXPIRED) {
        boolean closedUnpaid = ledger.status() == InvoiceStatus.CLOSED && ledger.keep() == 0;
        findings.require(closedUnpaid, 4, id, "expired although its invoice did not close unpaid");
      } else if (booking.stage().status() == EnrollmentStatus.CONFIRMED
          && booking.price().needsInvoice()
          && booking.sale().creditUntil() == null
          && !wasFree(booking.price())) {
        boolean wasPaid =
            ledger.verdict() == InvoiceStatus.PAID
                || ledger.uncovered()
                || ledger.reopenings() > booking.sale().funds().reopenings();
        findings.require(wasPaid, 3, id, "is confirmed although its invoice is not paid");
      }
    }
  }

  static void atRest(Snapshot state, Instant now, Findings findings) {
    var book = state.by(Book.KIND, Book.Entry::enrollmentId);
    var concerns = state.by(Concern.KIND, Concern::enrollmentId);
    for (Ledger ledger : state.ledgers()) {
      AccountId id = ledger.id();
      Movements money = ledger.movements();
      List<Concern.Topic> listed = concerns.of(id).stream().map(Concern::topic).toList();
      if (money.refunds().stream().anyMatch(Refund::awaitsSending)) {
        findings.add(3, id, "has a refund that has not been sent");
      }
      for (String currency : money.currencies()) {
        Balance sums = money.balance(currency);
        long paidOutside = money.outside().balance(currency).received();
        long net = sums.received() - paidOutside - sums.refunded() - sums.chargedBack();
        findings.requireEqual(
            sum(book.of(id), currency), net, 3, id, "the sum of the book in " + currency);
        if (sums.owed() != 0 && !listed.contains(Concern.Topic.REFUND_OWED)) {
          findings.add(3, id, "owes a refund that is not listed for staff");
        }
        boolean unmatched =
            ledger.status() == InvoiceStatus.UNMATCHED && listed.contains(Concern.Topic.UNMATCHED);
        long aside = ledger.setAside().amounts().getOrDefault(currency, 0L);
        if (!unmatched && money.held(currency) > mayKeep(state, id, currency) + aside) {
          findings.add(
              3, id, "holds " + currency + " that is neither for a seat nor listed for staff");
        }
      }
    }
    for (Booking booking : state.bookings()) {
      AccountId id = booking.account();
      Ledger ledger = state.ledger(id);
      if (booking.stage().status().isLive() && ledger.uncovered()) {
        findings.add(3, id, "keeps its seat although its money is gone");
      }
      if (booking.stage().status() == EnrollmentStatus.CONFIRMED
          && ledger.verdict() == InvoiceStatus.OPEN) {
        findings.add(3, id, "is confirmed although its transfer was voided");
      }
      if (booking.stage() instanceof Stage.Held held) {
        findings.require(
            ledger.verdict() != InvoiceStatus.PAID, 4, id, "is paid but not confirmed");
        boolean inTime = held.payBy().plus(OVERDUE).isAfter(now);
        findings.require(inTime, 4, id, "is undecided long after its deadline");
      }
    }
  }

  /** Until a surcharge, which the ledger may have yet to hear of. */
  private static boolean wasFree(Price price) {
    return price.schedule() != null && price.schedule().parts().get(0).amount().isZero();
  }

  private static long sum(List<Book.Entry> book, String currency) {
    return book.stream()
        .filter(entry -> entry.amount().currency().equals(currency))
        .mapToLong(entry -> entry.amount().amount() * (entry.type().takesMoneyOut() ? -1 : 1))
        .sum();
  }

  private static long mayKeep(Snapshot state, AccountId id, String currency) {
    return state
        .booking(id)
        .filter(booking -> booking.price().amount().currency().equals(currency))
        .map(
            booking ->
                booking.stage() instanceof Stage.Ended ended
                    ? ended.keep().amount()
                    : booking.stage().status().holdsSeat() ? booking.price().amount().amount() : 0)
        .orElse(0L);
  }
}
