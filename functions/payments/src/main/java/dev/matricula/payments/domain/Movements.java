package dev.matricula.payments.domain;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.payments.LedgerFacts.Balance;
import dev.matricula.contracts.payments.LedgerFacts.RefundCause;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Refusal;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongBiFunction;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All the money that has moved for one account, and the arithmetic over it. */
@RecordBuilder
public record Movements(
    AccountId id,
    List<Payment> payments,
    List<Refund> refunds,
    List<Chargeback> chargebacks,
    List<Removal> removals)
    implements MovementsBuilder.With {
  /** So that a ledger fits its item, and the refunds that close it fit one transaction. */
  public static final int PAYMENT_LIMIT = 40;

  static Movements none(AccountId id) {
    return new Movements(id, List.of(), List.of(), List.of(), List.of());
  }

  /** A refund's id starts with its ledger's, which is how a route finds it. */
  public static String ledgerOf(String refundId) {
    return refundId.substring(0, Math.max(0, refundId.lastIndexOf('_')));
  }

  public Optional<Payment> payment(PaymentRef ref) {
    return payments.stream().filter(each -> each.ref().equals(ref)).findFirst();
  }

  /** The payment that staff mean by an id. Empty if it was removed in that very way before. */
  public Optional<Payment> toRemove(String typed, Predicate<Removal> sameWay) {
    // A transfer's reference may equal another provider's id, or be on record in two spellings.
    Optional<Payment> payment =
        payments.stream()
            .filter(each -> each.ref().isMeantBy(typed))
            .min(
                Comparator.comparing((Payment each) -> !each.ref().id().equals(typed))
                    .thenComparing(each -> !each.ref().isBankTransfer()));
    if (payment.isEmpty()
        && removals.stream()
            .filter(sameWay)
            .noneMatch(each -> each.payment().ref().isMeantBy(typed))) {
      throw Refusal.notFound("payment");
    }
    return payment;
  }

  public Optional<Refund> refund(String refundId) {
    return refunds.stream().filter(each -> each.id().equals(refundId)).findFirst();
  }

  /** The same chargeback, as it is on record here. */
  public Optional<Chargeback> chargeback(Chargeback report) {
    return chargebacks.stream().filter(report::isSame).findFirst();
  }

  public boolean isFull() {
    return payments.size() + removals.size() >= PAYMENT_LIMIT;
  }

  /** Received, less what is charged back, refunded or on its way back. It can be below zero. */
  public long held(String currency) {
    return moneyIn(currency).mapToLong(this::unclaimed).sum();
  }

  /** What is held, with the pending refunds that must fail because their payment is gone. */
  long cover(String currency) {
    return held(currency) + moneyIn(currency).mapToLong(this::boundToFail).sum();
  }

  private long boundToFail(Payment payment) {
    long pending = claimed(payment, refund -> refund.status() == Refund.Status.PENDING);
    return Math.min(Math.max(0, -unclaimed(payment)), pending);
  }

  long onItsWay(String currency) {
    return payments.stream()
        .filter(each -> each.isOnItsWay() && each.amount().currency().equals(currency))
        .mapToLong(each -> each.amount().amount())
        .sum();
  }

  public long chargedBack(PaymentRef ref) {
    return chargebacks.stream()
        .filter(each -> each.payment().equals(ref))
        .mapToLong(Chargeback::taken)
        .sum();
  }

  long claimedIn(String currency) {
    return moneyIn(currency).mapToLong(each -> claimed(each, refund -> true)).sum();
  }

  long chargedBackIn(String currency) {
    return moneyIn(currency).mapToLong(each -> chargedBack(each.ref())).sum();
  }

  /** More has gone, or is to go, than the payment brought. */
  public boolean isOverdrawn(PaymentRef ref) {
    return payment(ref).filter(each -> unclaimed(each) < 0).isPresent();
  }

  public long unclaimed(Payment payment) {
    return payment.received() - chargedBack(payment.ref()) - claimed(payment, refund -> true);
  }

  /** It brought nothing, or all of it has been refunded. */
  boolean isWhollyBack(Payment payment) {
    return payment.received() <= claimed(payment, refund -> !refund.isOwed());
  }

  long claimed(Payment payment, Predicate<Refund> which) {
    return refunds.stream()
        .filter(each -> each.payment().equals(payment.ref()))
        .filter(which)
        .mapToLong(Refund::claimed)
        .sum();
  }

  public List<String> currencies() {
    return payments.stream()
        .filter(Payment::isMoney)
        .map(each -> each.amount().currency())
        .distinct()
        .toList();
  }

  public Balance balance(String currency) {
    List<Refund> back =
        refunds.stream().filter(each -> each.amount().currency().equals(currency)).toList();
    return Balance.of(
        currency,
        moneyIn(currency).mapToLong(Payment::received).sum(),
        back.stream().mapToLong(Refund::refunded).sum(),
        chargebacks.stream()
            .filter(each -> each.amount().currency().equals(currency))
            .mapToLong(Chargeback::taken)
            .sum(),
        back.stream().filter(Refund::isOwed).mapToLong(Refund::claimed).sum());
  }

  public List<Balance> balances() {
    return currencies().stream().map(this::balance).toList();
  }

  /** Without a price that was paid outside, and what goes back of it. */
  public Movements throughUs() {
    return without(PaymentRef.OUTSIDE::equals);
  }

  public Movements outside() {
    return without(ref -> !ref.equals(PaymentRef.OUTSIDE));
  }

  /** Of a price paid outside, once the ledger knows of it. It is zero if that was voided. */
  public Optional<Balance> outsideBalance() {
    return Stream.concat(payments.stream(), removals.stream().map(Removal::payment))
        .filter(each -> each.ref().equals(PaymentRef.OUTSIDE))
        .findFirst()
        .map(each -> outside().balance(each.amount().currency()));
  }

  Movements replacing(Refund refund) {
    return withRefunds(Lists.upsert(refunds, each -> each.id().equals(refund.id()), refund));
  }

  /** Takes the amount from the latest payments first, so the one that bought the seat stays. */
  Movements refunding(
      Money amount, Function<Payment, RefundCause> cause, @Nullable String reason, Instant now) {
    Movements next = this;
    long left = amount.amount();
    for (int i = payments.size() - 1;
        i >= 0 && next.refunds.size() - refunds.size() < PAYMENT_LIMIT;
        i--) {
      Payment payment = payments.get(i);
      long part = payment.amount().sameCurrency(amount) ? Math.min(left, unclaimed(payment)) : 0;
      if (part > 0) {
        String refundId = id + "_r" + (next.refunds.size() + 1);
        Money back = amount.withAmount(part);
        next =
            next.replacing(
                Refund.decided(refundId, payment.ref(), back, cause.apply(payment), reason, now));
        left -= part;
      }
    }
    return next;
  }

  /**
   * Cuts down the refunds that wait for staff to what there is to pay them from. An excess is one
   * no more once the seat needs that money.
   */
  Movements withinMeans(ToLongFunction<String> seatNeeds) {
    // Each payment's own shortfall comes first, so that no other refund is cut in its place.
    return cutting(
            (money, refund) -> -money.payment(refund.payment()).map(money::unclaimed).orElse(0L))
        .cutting(
            (money, refund) -> {
              String currency = refund.amount().currency();
              return (refund.cause() == RefundCause.EXCESS ? seatNeeds.applyAsLong(currency) : 0)
                  - money.cover(currency);
            });
  }

  private Movements cutting(ToLongBiFunction<Movements, Refund> lacking) {
    Movements next = this;
    for (Refund refund : refunds) {
      if (refund.awaitsStaff() && payment(refund.payment()).filter(Payment::isMoney).isPresent()) {
        long part = lacking.applyAsLong(next, refund);
        next = part > 0 ? next.replacing(refund.less(part)) : next;
      }
    }
    return next;
  }

  /** Whatever was still to go back of the payment is owed no more. */
  Movements removing(Removal removal) {
    PaymentRef ref = removal.payment().ref();
    return withPayments(Lists.without(payments, each -> each.ref().equals(ref)))
        .withRefunds(refunds.stream().map(each -> each.cancelledIfOf(ref)).toList())
        .withRemovals(Lists.plus(removals, removal));
  }

  Movements mapPayments(UnaryOperator<Payment> change) {
    return withPayments(payments.stream().map(change).toList());
  }

  Movements forgettingPayers(Predicate<Payment> which) {
    return mapPayments(each -> which.test(each) ? each.withPayer(null) : each);
  }

  /** Drops what staff typed, which may name the student. */
  Movements erased() {
    return forgettingPayers(each -> true)
        .withRefunds(refunds.stream().map(each -> each.withReason(null)).toList())
        .withRemovals(
            removals.stream()
                .map(each -> new Removal(each.payment(), null, each.assignedTo()))
                .toList());
  }

  private Movements without(Predicate<PaymentRef> unwanted) {
    return withPayments(Lists.without(payments, each -> unwanted.test(each.ref())))
        .withRefunds(Lists.without(refunds, each -> unwanted.test(each.payment())))
        .withChargebacks(Lists.without(chargebacks, each -> unwanted.test(each.payment())));
  }

  private Stream<Payment> moneyIn(String currency) {
    return payments.stream()
        .filter(each -> each.isMoney() && each.amount().currency().equals(currency));
  }
}
