package dev.matricula.payments.domain;

import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.LedgerFacts.RefundCause;
import dev.matricula.contracts.payments.LedgerSummary.Decision;
import dev.matricula.shared.kernel.Money;

/** What follows when money leaves, or comes back, at the provider. None of it sets off a refund. */
final class Disputes {
  private Disputes() {}

  /** Sets aside what a won dispute brings back, and tells staff of what they must look into. */
  static SetAside review(Ledger before, Movements after, ProviderReport all) {
    SetAside aside = before.setAside();
    for (String currency : after.currencies()) {
      long won =
          before.movements().chargebacks().stream()
              .filter(old -> old.amount().currency().equals(currency))
              .filter(old -> after.chargeback(old).filter(Chargeback::reversed).isPresent())
              .mapToLong(Chargeback::taken)
              .sum();
      if (before.status() != InvoiceStatus.UNMATCHED) {
        aside = aside.plus(Decision.Cause.DISPUTE_WON, currency, won);
      }
      long cover = after.cover(currency);
      if (cover >= 0) {
        aside = aside.notAsking(Decision.Cause.OVERDRAWN, currency);
      } else if (cover != before.movements().cover(currency)) {
        aside = aside.asking(Decision.Cause.OVERDRAWN, Money.capped(-cover, currency));
      }
    }
    for (Refund.Report report : Reports.leftOut(after, all).toList()) {
      aside = aside.asking(Decision.Cause.TOO_MANY_REFUNDS, report.amount());
    }
    return aside;
  }

  /**
   * A chargeback must leave the price covered; refunds made at the provider must leave something.
   */
  static boolean tookTheSeat(Ledger before, Ledger after) {
    if (before.status() != InvoiceStatus.PAID && before.status() != InvoiceStatus.OPEN) {
      return false;
    }
    long taken = after.movements().chargedBackIn(after.currency());
    boolean takenNow = taken > before.movements().chargedBackIn(after.currency());
    if (before.status() == InvoiceStatus.OPEN && !before.isSecured()) {
      // A payment and its chargeback that are heard together end as they would one by one.
      boolean moved = takenNow || after.held() > before.held();
      return moved
          && !after.duesWith(after.held()).ofTheFirst().isZero()
          && after.duesWith(after.held() + taken).ofTheFirst().isZero();
    }
    boolean refundedToo =
        taken > 0 && before.cover() > before.held() && after.cover() < before.cover();
    boolean someFailed =
        after.movements().refunds().stream()
            .filter(refund -> refund.cause() == RefundCause.PROVIDER)
            .anyMatch(refund -> refund.status() == Refund.Status.FAILED);
    // An order on account may never have held anything.
    boolean wasPaid =
        before.status() == InvoiceStatus.PAID
            || after.movements().claimedIn(after.currency())
                > before.movements().claimedIn(after.currency());
    return after.cover() < before.keep()
        && (takenNow || refundedToo || (wasPaid && after.cover() <= 0 && !someFailed));
  }
}
