package dev.matricula.payments.domain;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.LedgerFacts.RefundCause;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Refusal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** What staff do to a ledger by hand. */
public record Corrections(Ledger ledger, Instant now) {
  /** With the refunds that close a ledger, a payment then has fewer than a gateway must list. */
  private static final int STAFF_REFUND_LIMIT = 15;

  /** It is taken first from what is set aside. All that is left can always be refunded. */
  public Ledger refund(Money amount, String reason) {
    Movements money = ledger.movements();
    long held = Math.max(0, money.held(amount.currency()));
    if (amount.amount() > held) {
      throw Refusal.conflict(
              "refund_exceeds_kept", "Only " + amount.withAmount(held).plain() + " is kept.")
          .with("field", "amount");
    }
    if (amount.amount() < held
        && money.refunds().stream().filter(each -> each.cause() == RefundCause.STAFF).count()
            >= STAFF_REFUND_LIMIT) {
      throw Refusal.conflict(
          "too_many_refunds",
          "An enrollment can have "
              + STAFF_REFUND_LIMIT
              + " part refunds. You can still refund all that is left, or cancel it with any refund.");
    }
    Movements next = money.refunding(amount, payment -> RefundCause.STAFF, reason, now);
    if (next.held(amount.currency()) != held - amount.amount()) {
      throw Refusal.conflict(
              "too_many_payments", "The amount spans too many payments. Refund it in parts.")
          .with("field", "amount");
    }
    return settled(ledger.withMovements(next).discounting(ledger));
  }

  public Ledger retry(String refundId) {
    return ledger.withMovements(ledger.movements().replacing(ledger.refund(refundId).retry()));
  }

  public Ledger settle(String refundId, @Nullable String reference) {
    Refund sent = ledger.refund(refundId).settle(reference);
    return settled(ledger.withMovements(ledger.movements().replacing(sent)));
  }

  /** Closes every decision that waits. Checkouts that cannot be seen then count as unpaid. */
  public Ledger keep() {
    return ledger.withSetAside(ledger.setAside().decided()).amend(Invoice::withoutUnseen);
  }

  /** The transfer never came as it was typed. A seat that it paid for waits for its money again. */
  public Ledger voidTransfer(Payment transfer, String reason) {
    Movements money = ledger.movements();
    if (!transfer.ref().goesBackByHand()) {
      throw Refusal.conflict(
          "not_a_transfer",
          "Only a bank transfer, or a price paid outside, can be voided. Refund any other payment.");
    }
    // Its reference was free again, so this may be the first voiding sent twice.
    if (money.removals().stream()
        .filter(each -> reason.equals(each.reason()))
        .anyMatch(each -> each.payment().ref().canonical().equals(transfer.ref().canonical()))) {
      throw Refusal.conflict(
              "voided_before",
              "A transfer with this reference was voided for this reason before. To void the one recorded since, give another reason.")
          .with("field", "reason");
    }
    if (money.claimed(transfer, refund -> !refund.isOwed()) > 0) {
      throw Refusal.conflict(
          "already_refunded",
          "A refund of this transfer has been settled, so the money was there.");
    }
    Ledger next = ledger;
    boolean secured = ledger.verdict() == InvoiceStatus.PAID;
    if (secured && transfer.amount().currency().equals(ledger.currency())) {
      // A refund that tried to undo the mistake was no discount.
      long undone = money.claimed(transfer, refund -> refund.cause() == RefundCause.STAFF);
      Invoice invoice = requireNonNull(ledger.invoice());
      long price = invoice.total().amount() - invoice.parts().waived();
      next = ledger.withKeep(Math.min(price, ledger.keep() + undone));
    }
    Movements rest = money.removing(new Removal(transfer, reason, null));
    next = next.withMovements(rest.withinMeans(next::keepIn));
    return settled(secured && !next.remainder(next.cover()).isZero() ? askingAgain(next) : next);
  }

  /** Seats that the rest still secures stay, and the student has a grace period from now. */
  private Ledger askingAgain(Ledger unpaid) {
    Ledger open = unpaid.withStatus(InvoiceStatus.OPEN).rearranged(Dues::inOrder);
    if (!open.isSecured()) {
      return open.withReopenings(open.reopenings() + 1)
          .amend(invoice -> invoice.anotherChance(now));
    }
    return open.withGraceFrom(ledger, now);
  }

  /** The first half of assigning unmatched money; {@link #takeOver} is the second. */
  public Ledger giveUp(Payment payment, AccountId to) {
    if (ledger.status() != InvoiceStatus.UNMATCHED) {
      throw Refusal.conflict("not_unmatched", "Only money that has no invoice can be assigned.");
    }
    if (!payment.isMoney() || ledger.movements().unclaimed(payment) != payment.received()) {
      throw Refusal.conflict(
          "payment_not_whole",
          "Only a payment that has succeeded, and of which nothing has gone back, can be assigned.");
    }
    return ledger.withMovements(
        ledger.movements().removing(new Removal(payment.withPayer(null), null, to)));
  }

  public Ledger takeOver(Payment payment, AccountId from) {
    if (ledger.status() != InvoiceStatus.OPEN) {
      throw Refusal.conflict("invoice_not_open", "That enrollment has nothing left to pay.")
          .with("field", "enrollment_id");
    }
    if (!payment.amount().currency().equals(ledger.currency())) {
      throw Refusal.conflict("currency_differs", "That invoice is in another currency.")
          .with("field", "enrollment_id");
    }
    requireRoom();
    return ledger.record(
        ProviderReport.of(payment.withNamed(requireNonNullElse(payment.named(), from.value()))),
        now);
  }

  public Ledger recordTransfer(Payment transfer) {
    // A day's allowance, since it is tomorrow somewhere.
    if (transfer.valueDate() != null
        && transfer.valueDate().isAfter(LocalDate.ofInstant(now, ZoneOffset.UTC).plusDays(1))) {
      throw Refusal.invalid("value_date", "must not be in the future");
    }
    requireRoom();
    return ledger.record(ProviderReport.of(transfer), now);
  }

  private void requireRoom() {
    if (ledger.movements().isFull()) {
      throw Refusal.conflict(
          "too_many_payments",
          "An enrollment can have " + Movements.PAYMENT_LIMIT + " payments at most.");
    }
  }

  private Ledger settled(Ledger next) {
    return next.settled(ledger, now);
  }
}
