package dev.matricula.payments.domain;

import dev.matricula.shared.events.LedgerFacts.Balance;
import dev.matricula.shared.events.LedgerFacts.RefundCause;
import dev.matricula.shared.value.Digest;
import dev.matricula.shared.value.EnrollmentId;
import dev.matricula.shared.value.Lists;
import dev.matricula.shared.value.Money;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** All the money that has moved for one enrollment, and the arithmetic over it. */
public record Movements(
    EnrollmentId id, List<Payment> payments, List<Refund> refunds, List<Chargeback> chargebacks) {
  /** Beyond so many payments, attempts that brought no money are not kept. */
  private static final int ATTEMPTS_KEPT = 50;

  /** So many refunds fit one transaction. Each that ends makes room for more. */
  private static final int REFUNDS_AT_ONCE = 20;

  static Movements none(EnrollmentId id) {
    return new Movements(id, List.of(), List.of(), List.of());
  }

  /** A refund's id starts with its ledger's, which is how a route finds it. */
  public static String ledgerOf(String refundId) {
    return refundId.substring(0, Math.max(0, refundId.lastIndexOf('_')));
  }

  public Optional<Payment> payment(PaymentRef ref) {
    return payments.stream().filter(each -> each.ref().equals(ref)).findFirst();
  }

  public Optional<Refund> refund(String refundId) {
    return refunds.stream().filter(each -> each.id().equals(refundId)).findFirst();
  }

  /** Received, less what is charged back, refunded or on its way back. */
  public long held(String currency) {
    return payments.stream()
        .filter(each -> each.amount().currency().equals(currency))
        .mapToLong(each -> Math.max(0, unclaimed(each)))
        .sum();
  }

  public long chargedBack(PaymentRef ref) {
    return chargebacks.stream()
        .filter(each -> each.payment().equals(ref))
        .mapToLong(Chargeback::taken)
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
    long received =
        payments.stream()
            .filter(each -> each.amount().currency().equals(currency))
            .mapToLong(Payment::received)
            .sum();
    long taken =
        chargebacks.stream()
            .filter(each -> each.amount().currency().equals(currency))
            .mapToLong(Chargeback::taken)
            .sum();
    List<Refund> back =
        refunds.stream().filter(each -> each.amount().currency().equals(currency)).toList();
    long refunded = back.stream().mapToLong(Refund::refunded).sum();
    long owed =
        back.stream().filter(Refund::isOwed).mapToLong(each -> each.amount().amount()).sum();
    return new Balance(
        currency, received, refunded, taken, owed, received - refunded - taken - owed);
  }

  Movements plus(News news, Instant now) {
    Movements next = this;
    for (Payment report : news.payments()) {
      Optional<Payment> known = next.payment(report.ref());
      if (known.isPresent() || report.isMoney() || next.payments.size() < ATTEMPTS_KEPT) {
        Payment merged = known.map(old -> old.merge(report)).orElse(report);
        next =
            new Movements(
                id,
                Lists.upsert(next.payments, each -> each.ref().equals(report.ref()), merged),
                refunds,
                chargebacks);
      }
    }
    for (Chargeback report : news.chargebacks()) {
      Chargeback merged =
          next.chargebacks.stream()
              .filter(report::isSame)
              .findFirst()
              .map(old -> old.merge(report))
              .orElse(report);
      next =
          new Movements(
              id, next.payments, refunds, Lists.upsert(next.chargebacks, report::isSame, merged));
    }
    for (Refund.Report report : news.refunds()) {
      next = next.plus(report, now);
    }
    return next.withoutVoidRefunds();
  }

  Movements with(Refund refund) {
    return new Movements(
        id,
        payments,
        Lists.upsert(refunds, each -> each.id().equals(refund.id()), refund),
        chargebacks);
  }

  /** Takes the amount from the latest payments first, so the one that bought the seat stays. */
  Movements refunding(
      Money amount, Function<Payment, RefundCause> cause, @Nullable String reason, Instant now) {
    Movements next = this;
    long left = amount.amount();
    for (int i = payments.size() - 1;
        i >= 0 && next.refunds.size() - refunds.size() < REFUNDS_AT_ONCE;
        i--) {
      Payment payment = payments.get(i);
      long part = payment.amount().sameCurrency(amount) ? Math.min(left, unclaimed(payment)) : 0;
      if (part > 0) {
        Refund.Status status =
            payment.ref().isBankTransfer() ? Refund.Status.MANUAL : Refund.Status.PENDING;
        next =
            next.with(
                new Refund(
                    id + "_r" + (next.refunds.size() + 1),
                    payment.ref(),
                    amount.withAmount(part),
                    cause.apply(payment),
                    reason,
                    now,
                    status,
                    1,
                    null));
        left -= part;
      }
    }
    return next;
  }

  /** Our own refunds are matched by our reference; any other was made at the provider. */
  private Movements plus(Refund.Report report, Instant now) {
    String reference = report.reference();
    Optional<Refund> ours =
        refunds.stream()
            .filter(each -> reference != null && reference.startsWith(each.id() + "-"))
            .findFirst();
    if (ours.isPresent()) {
      return ours.get().reference().equals(reference) ? with(ours.get().merge(report)) : this;
    }
    String theirId =
        id + "_p" + Digest.hex(report.payment() + report.providerId()).substring(0, 12);
    Optional<Refund> known = refund(theirId);
    if (known.isPresent()) {
      return known.get().attempt() == 0 ? with(known.get().merge(report)) : this;
    }
    Movements next =
        with(
            new Refund(
                theirId,
                report.payment(),
                report.amount(),
                RefundCause.PROVIDER,
                null,
                now,
                report.status(),
                0,
                report.providerId()));
    // Staff have redone a failed refund there. The ledger works out anew what is still owed.
    for (Refund failed : report.status() == Refund.Status.FAILED ? List.<Refund>of() : refunds) {
      if (failed.status() == Refund.Status.FAILED && failed.payment().equals(report.payment())) {
        next = next.with(failed.cancel());
      }
    }
    return next;
  }

  /** A refund that failed because its money had already left is owed no more. */
  private Movements withoutVoidRefunds() {
    Movements next = this;
    for (Refund refund : refunds) {
      Optional<Payment> payment = payment(refund.payment()).filter(Payment::isMoney);
      if (refund.status() == Refund.Status.FAILED
          && payment.isPresent()
          && next.unclaimed(payment.get()) < 0) {
        next = next.with(refund.cancel());
      }
    }
    return next;
  }

  private long unclaimed(Payment payment) {
    long claimed =
        refunds.stream()
            .filter(
                each ->
                    each.payment().equals(payment.ref())
                        && each.status() != Refund.Status.CANCELLED)
            .mapToLong(each -> each.amount().amount())
            .sum();
    return payment.received() - chargedBack(payment.ref()) - claimed;
  }
}
