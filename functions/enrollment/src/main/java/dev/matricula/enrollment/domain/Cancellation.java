package dev.matricula.enrollment.domain;

import dev.matricula.contracts.enrollment.EndReason;
import dev.matricula.enrollment.domain.Stage.Ended;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Refusal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Someone's wish to end an enrollment or an order. What it asks for is honoured exactly, or
 * refused.
 *
 * @param refund what is to go back; without it, all that has been paid
 */
public record Cancellation(@Nullable Money refund, @Nullable Boolean revokeCertificate) {

  public Decision<Sale> byStaff(Sale sale) {
    return decide(sale, EndReason.CANCELLED_BY_STAFF, Boolean.TRUE.equals(revokeCertificate));
  }

  /** A student can always leave with no refund. A refund and a certificate exclude each other. */
  public Decision<Sale> byStudent(Sale sale, boolean completed, Instant refundUntil, Instant now) {
    if (revokeCertificate != null) {
      throw Refusal.forbidden("Only staff may revoke a certificate.")
          .with("field", "revoke_certificate");
    }
    if (refund != null && !refund.isZero()) {
      throw Refusal.forbidden("Only staff may choose a refund other than 0.")
          .with("field", "refund");
    }
    Price price = sale.price();
    boolean refunded = refund == null && !price.amount().isZero();
    boolean confirmed = sale.stage() instanceof Stage.Confirmed;
    if (refund == null && sale.wasLetIn() && completed) {
      throw refuse("course_completed", "The course has been completed, so it is not refunded.");
    }
    if (refunded && confirmed && now.isAfter(refundUntil)) {
      throw refuse("refund_period_over", "A refund could be had until " + refundUntil + ".");
    }
    if (refunded && confirmed && price.paidOutside()) {
      throw refuse(
          "paid_outside", "This seat was paid for directly, so only the school can refund it.");
    }
    // A completion may be on its way here, so the certificate is revoked in case there is one.
    return decide(sale, EndReason.CANCELLED_BY_STUDENT, refunded && sale.wasLetIn());
  }

  private Decision<Sale> decide(Sale sale, EndReason reason, boolean revoke) {
    Money price = sale.price().amount();
    if (refund != null && (!refund.sameCurrency(price) || refund.amount() > price.amount())) {
      throw Refusal.invalid(
          "refund", "must be in " + price.currency() + " and no more than the price");
    }
    Money keep = price.withAmount(refund == null ? 0 : price.amount() - refund.amount());
    if (sale.stage() instanceof Ended ended) {
      requireRepeat(ended, keep);
      return sale.unchanged();
    }
    if (refund != null && !refund.isZero()) {
      sale.funds().requireKept(refund);
    }
    return sale.end(new Ended(reason, keep, revoke), Decision.Change.CANCELLED);
  }

  private void requireRepeat(Ended ended, Money keep) {
    if (ended.reason() == EndReason.NOT_PAID_IN_TIME) {
      throw Refusal.conflict("already_expired", "It has expired.");
    }
    if (refund != null && !keep.equals(ended.keep())) {
      throw Refusal.conflict(
              "already_cancelled",
              "It was cancelled with another refund. Staff can still refund what is kept.")
          .with("field", "refund");
    }
    if (revokeCertificate != null && revokeCertificate != ended.revokeCertificate()) {
      throw Refusal.conflict(
              "already_cancelled", "It was cancelled with another choice about its certificate.")
          .with("field", "revoke_certificate");
    }
  }

  private static Refusal refuse(String code, String why) {
    return Refusal.conflict(
        code, why + " Ask the school, or send a refund of 0 to leave without one.");
  }
}
