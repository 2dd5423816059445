package dev.matricula.payments.domain;

import static java.util.Objects.requireNonNull;

import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.LedgerFacts.RefundCause;
import dev.matricula.shared.kernel.Money;
import java.time.Instant;

/**
 * The last step of a change to a ledger's money. It marks a covered invoice as paid, and starts
 * refunds for all that is not to be kept.
 *
 * @param before the ledger as it was before the change
 */
record Settlement(Ledger before, Instant now) {
  Ledger of(Ledger changed) {
    Movements money = changed.movements();
    if (changed.status() == InvoiceStatus.UNMATCHED) {
      return changed.withMovements(money.forgettingPayers(money::isWhollyBack));
    }
    Ledger next = asPaidSoFar(changed);
    for (String currency : money.currencies()) {
      next = refundSurplus(next, currency);
    }
    return next.withMovements(next.movements().forgettingPayers(each -> true));
  }

  private Ledger asPaidSoFar(Ledger changed) {
    boolean covered = changed.due().filter(Money::isZero).isPresent();
    Ledger unblocked = changed.amend(invoice -> invoice.withBlocked(null));
    if (covered || changed.status() != InvoiceStatus.OPEN) {
      return unblocked
          .withStatus(covered ? InvoiceStatus.PAID : changed.status())
          .withKeep(changed.keptForSeat());
    }
    if (changed.isSecured() && !before.isSecured()) {
      return unblocked.amend(invoice -> invoice.graceFrom(now));
    }
    return changed.isSecured() && changed.held() > before.held() ? unblocked : changed;
  }

  private Ledger refundSurplus(Ledger ledger, String currency) {
    Movements money = ledger.movements();
    long keep = ledger.keepIn(currency);
    SetAside aside = ledger.setAside().atMost(currency, Math.max(0, money.cover(currency) - keep));
    long surplus = money.held(currency) - keep - aside.in(currency);
    Money back = Money.capped(Math.max(0, surplus), currency);
    return ledger
        .withSetAside(aside)
        .withMovements(money.refunding(back, payment -> cause(ledger, payment), null, now));
  }

  private RefundCause cause(Ledger ledger, Payment payment) {
    if (ledger.status() != InvoiceStatus.CLOSED) {
      Money total = requireNonNull(ledger.invoice()).total();
      if (before.invoice() != null && total.amount() < before.invoice().total().amount()) {
        return RefundCause.SEATS_RELEASED;
      }
      return payment.amount().sameCurrency(total) ? RefundCause.EXCESS : RefundCause.WRONG_CURRENCY;
    }
    boolean isNew = before.movements().payment(payment.ref()).filter(Payment::isMoney).isEmpty();
    return before.status() == InvoiceStatus.CLOSED && isNew
        ? RefundCause.LATE_PAYMENT
        : RefundCause.ENROLLMENT_ENDED;
  }
}
