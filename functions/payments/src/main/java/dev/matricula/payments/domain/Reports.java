package dev.matricula.payments.domain;

import dev.matricula.shared.kernel.Digest;
import dev.matricula.shared.kernel.Lists;
import java.time.Instant;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Merges what providers report into what is on record. Any of it may be old, or known already. */
final class Reports {
  /** Beyond so many payments, attempts that failed are not kept. */
  private static final int FAILURES_KEPT = 20;

  /** Beyond so many refunds, those made at the provider are left to staff. */
  private static final int REFUND_LIMIT = 150;

  private Reports() {}

  static Movements enter(Movements before, ProviderReport all, Instant now) {
    Movements next = before;
    for (Payment report : all.payments()) {
      next = enter(next, report);
    }
    for (Chargeback report : all.chargebacks()) {
      Chargeback merged = next.chargeback(report).map(old -> old.merge(report)).orElse(report);
      next = next.withChargebacks(Lists.upsert(next.chargebacks(), report::isSame, merged));
    }
    // Ours come first, so that a refund made at the provider finds the failed one that it replaces.
    for (Refund.Report report :
        all.refunds().stream()
            .sorted(Comparator.comparing(each -> each.reference() == null))
            .toList()) {
      next = enter(next, report, now);
    }
    return next;
  }

  /** The reported refunds for which there was no room. */
  static Stream<Refund.Report> leftOut(Movements after, ProviderReport all) {
    return all.refunds().stream()
        .filter(report -> ours(after, report).isEmpty())
        .filter(report -> after.refund(theirId(after, report)).isEmpty());
  }

  private static Movements enter(Movements money, Payment report) {
    Optional<Payment> known = money.payment(report.ref());
    boolean room =
        report.isMoney()
            || (report.isOnItsWay() ? !money.isFull() : money.payments().size() < FAILURES_KEPT);
    if (known.isEmpty() && !room) {
      return money;
    }
    Payment merged = known.map(old -> old.merge(report)).orElse(report);
    Payment entered = money.id().value().equals(merged.named()) ? merged.withNamed(null) : merged;
    Predicate<Payment> same = each -> each.ref().equals(report.ref());
    // Payments stand in the order in which their money came.
    boolean arrives = entered.isMoney() && known.filter(Payment::isMoney).isEmpty();
    return money.withPayments(
        Lists.upsert(
            arrives ? Lists.without(money.payments(), same) : money.payments(), same, entered));
  }

  private static Movements enter(Movements money, Refund.Report report, Instant now) {
    Optional<Refund> ours = ours(money, report);
    if (ours.isPresent()) {
      return report.reference() == null || ours.get().reference().equals(report.reference())
          ? money.replacing(ours.get().merge(report))
          : money;
    }
    Optional<Refund> known = money.refund(theirId(money, report));
    if (known.isPresent()) {
      return known.get().attempt() == 0 ? money.replacing(known.get().merge(report)) : money;
    }
    if (money.refunds().size() >= REFUND_LIMIT) {
      return money;
    }
    Movements next = money.replacing(Refund.madeAtProvider(theirId(money, report), report, now));
    // Staff have redone a failed refund there, or a part of one.
    long redone = report.status() == Refund.Status.FAILED ? 0 : report.amount().amount();
    for (Refund failed : money.refunds()) {
      if (redone > 0
          && failed.status() == Refund.Status.FAILED
          && failed.payment().equals(report.payment())) {
        next = next.replacing(failed.less(redone));
        redone -= failed.amount().amount();
      }
    }
    return next;
  }

  /**
   * Our own refunds are matched by our reference, or without one by their id; any other was made at
   * the provider.
   */
  private static Optional<Refund> ours(Movements money, Refund.Report report) {
    String reference = report.reference();
    if (reference != null) {
      return money.refunds().stream()
          .filter(each -> reference.startsWith(each.id() + "-"))
          .findFirst();
    }
    return money.refunds().stream()
        .filter(each -> each.attempt() > 0 && each.payment().equals(report.payment()))
        .filter(each -> each.providerId() != null && each.providerId().equals(report.providerId()))
        .findFirst();
  }

  private static String theirId(Movements money, Refund.Report report) {
    return money.id() + "_p" + Digest.hex(report.payment() + report.providerId()).substring(0, 12);
  }
}
