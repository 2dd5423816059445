package dev.matricula.payments.domain;

import dev.matricula.shared.events.InvoiceStatus;
import dev.matricula.shared.events.LedgerFacts.RefundCause;
import dev.matricula.shared.saga.InvoiceOrder;
import dev.matricula.shared.value.EnrollmentId;
import dev.matricula.shared.value.Money;
import dev.matricula.shared.value.Refusal;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One enrollment's money, made by whatever arrives first. It is unmatched until there is an
 * invoice, open until that is paid, and closed for good when the enrollment ends. Only the ledger
 * computes refunds: others say how much to keep, and whatever it holds beyond that goes back.
 *
 * @param keep in the invoice's currency; it only ever falls
 * @param uncovered it closed because the money was taken back at the provider
 */
public record Ledger(
    InvoiceStatus status,
    @Nullable Invoice invoice,
    long keep,
    boolean uncovered,
    Movements movements) {

  public static Ledger empty(EnrollmentId id) {
    return new Ledger(InvoiceStatus.UNMATCHED, null, 0, false, Movements.none(id));
  }

  public EnrollmentId id() {
    return movements.id();
  }

  /** What is left to pay, for as long as a checkout may be opened. */
  public Optional<Money> payable(Instant now) {
    return status == InvoiceStatus.OPEN && invoice != null && now.isBefore(invoice.payBy())
        ? Optional.of(invoice.total().withAmount(invoice.total().amount() - held()))
        : Optional.empty();
  }

  public Ledger issue(InvoiceOrder order, String secret, Instant now) {
    if (invoice != null) {
      return this;
    }
    Invoice issued = new Invoice(order, order.payBy(), secret, List.of());
    return status == InvoiceStatus.CLOSED
        ? new Ledger(status, issued, 0, uncovered, movements)
        : new Ledger(InvoiceStatus.OPEN, issued, order.total().amount(), false, movements)
            .settled(this, now);
  }

  public Ledger amend(UnaryOperator<Invoice> change) {
    return invoice == null
        ? this
        : new Ledger(status, change.apply(invoice), keep, uncovered, movements);
  }

  public Ledger record(News news, Instant now) {
    Ledger next = with(movements.plus(news, now));
    return (next.lostCover(this)
            ? new Ledger(InvoiceStatus.CLOSED, invoice, 0, true, next.movements)
            : next)
        .settled(this, now);
  }

  /** The deadline has passed. A paid invoice stays paid. */
  public Ledger closeUnlessPaid(Instant now) {
    return status == InvoiceStatus.PAID ? this : close(0, now);
  }

  /**
   * The rest of the price goes back, on top of any earlier refund. Only a paid invoice keeps
   * anything.
   */
  public Ledger close(long keepOfPrice, Instant now) {
    if (status == InvoiceStatus.CLOSED) {
      return this;
    }
    long kept =
        status == InvoiceStatus.PAID && invoice != null
            ? Math.max(0, keep - (invoice.total().amount() - keepOfPrice))
            : 0;
    return new Ledger(InvoiceStatus.CLOSED, invoice, kept, false, movements).settled(this, now);
  }

  public Ledger refundByStaff(Money amount, String reason, Instant now) {
    long held = movements.held(amount.currency());
    if (amount.amount() > held) {
      throw Refusal.conflict(
              "refund_exceeds_kept",
              "Only " + amount.withAmount(held).major() + " " + amount.currency() + " is kept.")
          .with("field", "amount");
    }
    Movements next = movements.refunding(amount, payment -> RefundCause.STAFF, reason, now);
    if (next.held(amount.currency()) != held - amount.amount()) {
      throw Refusal.conflict(
              "too_many_payments", "The amount spans too many payments. Refund it in parts.")
          .with("field", "amount");
    }
    return with(next).settled(this, now);
  }

  public Ledger retryRefund(String refundId) {
    return with(movements.with(refund(refundId).retry()));
  }

  public Ledger settleRefund(String refundId, Instant now) {
    return with(movements.with(refund(refundId).settle())).settled(this, now);
  }

  public Refund refund(String refundId) {
    return movements.refund(refundId).orElseThrow(() -> Refusal.notFound("refund"));
  }

  /**
   * A chargeback must leave the price covered; refunds made at the provider must leave something.
   */
  private boolean lostCover(Ledger before) {
    if (status != InvoiceStatus.PAID || invoice == null) {
      return false;
    }
    String currency = invoice.total().currency();
    boolean chargedBack =
        movements.balance(currency).chargedBack()
            > before.movements.balance(currency).chargedBack();
    boolean someFailed =
        movements.refunds().stream()
            .anyMatch(
                refund ->
                    refund.status() == Refund.Status.FAILED
                        && refund.cause() == RefundCause.PROVIDER);
    return held() < keep && (chargedBack || (held() == 0 && !someFailed));
  }

  /** Marks a covered invoice as paid, and starts refunds for all that is not to be kept. */
  private Ledger settled(Ledger before, Instant now) {
    if (status == InvoiceStatus.UNMATCHED) {
      return this;
    }
    InvoiceStatus next =
        status == InvoiceStatus.OPEN && held() >= keep ? InvoiceStatus.PAID : status;
    long kept = next == InvoiceStatus.OPEN ? keep : Math.min(keep, held());
    Movements after = movements;
    for (String currency : movements.currencies()) {
      boolean billed = invoice != null && invoice.total().currency().equals(currency);
      long surplus = movements.held(currency) - (billed ? kept : 0);
      if (surplus > 0) {
        after =
            after.refunding(
                new Money(Math.min(surplus, Money.LIMIT), currency),
                payment -> cause(before, payment, billed),
                null,
                now);
      }
    }
    return new Ledger(next, invoice, kept, uncovered, after);
  }

  private RefundCause cause(Ledger before, Payment payment, boolean billed) {
    if (status != InvoiceStatus.CLOSED) {
      return billed ? RefundCause.EXCESS : RefundCause.WRONG_CURRENCY;
    }
    boolean isNew = before.movements.payment(payment.ref()).filter(Payment::isMoney).isEmpty();
    return before.status == InvoiceStatus.CLOSED && isNew
        ? RefundCause.LATE_PAYMENT
        : RefundCause.ENROLLMENT_ENDED;
  }

  private long held() {
    return invoice == null ? 0 : movements.held(invoice.total().currency());
  }

  private Ledger with(Movements next) {
    return new Ledger(status, invoice, keep, uncovered, next);
  }
}
