package dev.matricula.enrollment.domain;

import dev.matricula.enrollment.domain.Decision.Change;
import dev.matricula.enrollment.domain.Stage.Confirmed;
import dev.matricula.enrollment.domain.Stage.Ended;
import dev.matricula.enrollment.domain.Stage.Held;
import dev.matricula.enrollment.domain.Stage.Requested;
import dev.matricula.enrollment.domain.Stage.Waitlisted;
import dev.matricula.shared.events.EndReason;
import dev.matricula.shared.events.EnrollmentStatus;
import dev.matricula.shared.events.InvoiceStatus;
import dev.matricula.shared.value.CohortId;
import dev.matricula.shared.value.EnrollmentId;
import dev.matricula.shared.value.Money;
import dev.matricula.shared.value.Refusal;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One student's claim to a seat. It is requested, perhaps waitlisted, then holds a seat until it is
 * paid for and confirmed, or expires. It can be cancelled on the way or afterwards. An ended
 * enrollment never comes back. A step that no longer applies changes nothing, so the saga's
 * commands are safe at any time.
 *
 * @param revision counts its events
 * @param quiet staff asked for no mail about its first seat decision
 * @param waiter the token with which its saga last began to wait
 */
public record Enrollment(
    EnrollmentId id,
    long revision,
    CohortId cohortId,
    Applicant applicant,
    Price price,
    Instant joinedAt,
    Stage stage,
    boolean quiet,
    @Nullable String waiter) {

  public static Enrollment draft(
      EnrollmentId id,
      CohortId cohortId,
      Applicant applicant,
      Price price,
      Instant joinedAt,
      boolean quiet) {
    return new Enrollment(
        id, 0, cohortId, applicant, price, joinedAt, new Requested(), quiet, null);
  }

  public EnrollmentStatus status() {
    if (stage instanceof Ended ended) {
      return ended.reason() == EndReason.NOT_PAID_IN_TIME
          ? EnrollmentStatus.EXPIRED
          : EnrollmentStatus.CANCELLED;
    }
    return stage instanceof Confirmed
        ? EnrollmentStatus.CONFIRMED
        : stage instanceof Held
            ? EnrollmentStatus.PENDING_PAYMENT
            : stage instanceof Waitlisted
                ? EnrollmentStatus.WAITLISTED
                : EnrollmentStatus.REQUESTED;
  }

  public Decision request() {
    return announce(new Requested(), Change.REQUESTED);
  }

  public Decision waitlist(long ticket) {
    return announce(new Waitlisted(ticket), Change.WAITLISTED);
  }

  /** The payment window starts here. With nothing to pay, the seat is confirmed at once. */
  public Decision seat(Terms terms, Instant now) {
    Duration window = terms.paymentWindow();
    return price.needsInvoice()
        ? announce(
            new Held(now, now.plus(window), now.plus(window.dividedBy(2)), false, null),
            Change.SEAT_HELD)
        : announce(new Confirmed(), Change.CONFIRMED);
  }

  public Decision awaitedBy(String token) {
    return new Decision(
        new Enrollment(id, revision, cohortId, applicant, price, joinedAt, stage, quiet, token),
        null);
  }

  public Decision remind(Instant now) {
    return stage instanceof Held held && SagaTurn.of(this, now) == SagaTurn.REMIND
        ? announce(new Held(held.since(), held.payBy(), null, false, null), Change.REMINDED)
        : unchanged();
  }

  public Decision notePaid(Instant now) {
    return stage instanceof Held held && held.paidAt() == null
        ? silently(new Held(held.since(), held.payBy(), held.remindAt(), held.closing(), now))
        : unchanged();
  }

  public Decision extend(Instant payBy, Instant now) {
    if (!(stage instanceof Held held) || held.closing()) {
      throw Refusal.conflict(
          "not_extendable",
          "Only a held seat whose invoice is not yet being closed can be extended.");
    }
    if (payBy.equals(held.payBy())) {
      return unchanged();
    }
    if (payBy.isBefore(held.payBy())
        || !payBy.isAfter(now)
        || payBy.isAfter(held.since().plus(Terms.LONGEST_WINDOW))) {
      throw Refusal.invalid(
          "pay_by",
          "must be in the future, after the present deadline, and within 180 days of the seat being held");
    }
    return announce(
        new Held(held.since(), payBy, held.remindAt(), false, held.paidAt()), Change.EXTENDED);
  }

  public Decision markClosing(Instant now) {
    return stage instanceof Held held && !now.isBefore(held.payBy())
        ? silently(new Held(held.since(), held.payBy(), held.remindAt(), true, held.paidAt()))
        : unchanged();
  }

  /** The invoice alone decides between paying and expiring, so both steps take its word. */
  public Decision confirm(InvoiceStatus invoice) {
    return stage instanceof Held held && (invoice == InvoiceStatus.PAID || held.paidAt() != null)
        ? announce(new Confirmed(), Change.CONFIRMED)
        : unchanged();
  }

  public Decision expire(InvoiceStatus invoice) {
    return stage instanceof Held held && held.closing() && invoice == InvoiceStatus.CLOSED
        ? announce(
            new Ended(EndReason.NOT_PAID_IN_TIME, price.amount().withAmount(0)), Change.EXPIRED)
        : unchanged();
  }

  /** With everything paid going back. */
  public Decision cancel(EndReason reason) {
    return cancel(reason, price.amount());
  }

  public Decision cancel(EndReason reason, Money refund) {
    Money full = price.amount();
    if (!refund.sameCurrency(full) || refund.amount() > full.amount()) {
      throw Refusal.invalid(
          "refund", "must be in " + full.currency() + " and no more than the price");
    }
    Money keep = full.withAmount(status().holdsSeat() ? full.amount() - refund.amount() : 0);
    return status().isLive() ? announce(new Ended(reason, keep), Change.CANCELLED) : unchanged();
  }

  public Decision withdraw(Terms terms, Instant now) {
    if (stage instanceof Confirmed
        && !price.amount().isZero()
        && now.isAfter(terms.refundUntil())) {
      throw Refusal.conflict(
          "refund_period_over",
          "A paid enrollment could be cancelled until "
              + terms.refundUntil()
              + ". Ask the school.");
    }
    if (stage instanceof Confirmed && !price.amount().isZero() && price.paidOutside()) {
      throw Refusal.conflict(
          "paid_outside",
          "This seat was paid for directly, so only the school can cancel and refund it.");
    }
    return cancel(EndReason.CANCELLED_BY_STUDENT);
  }

  public Decision transfer(Cohort target) {
    if (!(stage instanceof Confirmed)) {
      throw Refusal.conflict("not_confirmed", "Only a confirmed enrollment can be transferred.");
    }
    if (!target.terms().price().sameCurrency(price.amount())) {
      throw Refusal.conflict(
          "currency_differs", "The target cohort is priced in another currency.");
    }
    return new Decision(
        new Enrollment(
            id, revision + 1, target.id(), applicant, price, joinedAt, stage, false, waiter),
        Change.TRANSFERRED);
  }

  public Decision erase() {
    return applicant.student() == null
        ? unchanged()
        : new Decision(
            new Enrollment(
                id,
                revision + 1,
                cohortId,
                applicant.erased(),
                price,
                joinedAt,
                stage,
                quiet,
                waiter),
            Change.ERASED);
  }

  private Decision announce(Stage next, Change change) {
    return new Decision(
        new Enrollment(
            id,
            revision + 1,
            cohortId,
            applicant,
            price,
            joinedAt,
            next,
            quiet && stage instanceof Requested,
            waiter),
        change);
  }

  private Decision silently(Stage next) {
    return new Decision(
        new Enrollment(id, revision, cohortId, applicant, price, joinedAt, next, quiet, waiter),
        null);
  }

  private Decision unchanged() {
    return new Decision(this, null);
  }
}
