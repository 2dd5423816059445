package dev.matricula.enrollment.domain;

import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EndReason;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.enrollment.OrderId;
import dev.matricula.enrollment.domain.Decision.Change;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Refusal;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One student's claim to a seat. It may need approval, is requested, perhaps waitlisted, and then
 * holds a seat, whose {@link Sale} takes it from there. An attendee has an order's seat instead,
 * and follows that order.
 *
 * @param completed the student has completed this course, or one that they were transferred from
 * @param form what the student said on enrolling, if anything
 */
@RecordBuilder
public record Enrollment(
    EnrollmentId id,
    long revision,
    CohortId cohortId,
    Applicant applicant,
    Instant joinedAt,
    Sale sale,
    boolean completed,
    @Nullable Instant approvedAt,
    @Nullable Form form,
    @Nullable Attendee attendee)
    implements Booking, EnrollmentBuilder.With {
  /**
   * What an attendee has of their order. {@code certificate} is a number, which the buyer may see.
   */
  public record Attendee(OrderId orderId, @Nullable String company, @Nullable String certificate) {}

  public static Enrollment draft(
      EnrollmentId id,
      Cohort cohort,
      Applicant applicant,
      Price price,
      Instant joinedAt,
      boolean quiet) {
    return EnrollmentBuilder.builder()
        .id(id)
        .cohortId(cohort.id())
        .applicant(applicant)
        .joinedAt(joinedAt)
        .sale(Sale.draft(cohort, price).withQuiet(quiet))
        .build();
  }

  @Override
  public AccountId account() {
    return id.account();
  }

  public EnrollmentStatus status() {
    return stage().status();
  }

  /** What gives it its place in the line. */
  public Instant arrivedAt() {
    return requireNonNullElse(approvedAt, joinedAt);
  }

  /** Staff made or approved it, so it may have a free seat even after closing. */
  public boolean isChosenByStaff() {
    return applicant.byStaff() || approvedAt != null;
  }

  /** A buyer has named them, and they have had neither access nor mail. It may be news to them. */
  public boolean isMerelyNamed() {
    return attendee != null && (isLive() ? !sale.wasLetIn() : sale.quiet());
  }

  /** Takes a step of its sale. Each that others hear of is its next revision. */
  public Decision<Enrollment> take(Decision<Sale> step) {
    return step.map(
        next -> withSale(next).withRevision(step.change() == null ? revision : revision + 1));
  }

  public Decision<Enrollment> apply() {
    return take(sale.announce(new Stage.Applied(), Change.APPLIED));
  }

  public Decision<Enrollment> approve(Instant now) {
    if (approvedAt != null && isLive()) {
      return unchanged();
    }
    requireApplied();
    return withApprovedAt(now).take(sale.announce(new Stage.Requested(), Change.APPROVED));
  }

  public Decision<Enrollment> reject() {
    if (stage() instanceof Stage.Ended ended && ended.reason() == EndReason.REJECTED) {
      return unchanged();
    }
    requireApplied();
    return cancel(EndReason.REJECTED);
  }

  public Decision<Enrollment> request() {
    return take(sale.announce(new Stage.Requested(), Change.REQUESTED));
  }

  public Decision<Enrollment> waitlist(long ticket) {
    return take(sale.announce(new Stage.Waitlisted(ticket), Change.WAITLISTED));
  }

  public Decision<Enrollment> seat(Terms terms, Instant now) {
    return take(sale.seat(terms, now));
  }

  public Decision<Enrollment> cancel(EndReason reason) {
    return take(sale.cancel(reason));
  }

  public Decision<Enrollment> complete() {
    return withCompleted(true).unchanged();
  }

  /** The refund deadline is the student's own, and moves with them. */
  public Decision<Enrollment> transfer(
      Cohort from, Cohort target, @Nullable Money surcharge, Instant now) {
    if (!(stage() instanceof Stage.Confirmed)) {
      throw Refusal.conflict("not_confirmed", "Only a confirmed enrollment can be transferred.");
    }
    if (attendee != null) {
      throw Refusal.conflict(
          "seat_of_an_order",
          "An attendee's seat belongs to their order, and stays in its cohort.");
    }
    if (!target.terms().price().sameCurrency(price().amount())) {
      throw Refusal.conflict(
          "currency_differs", "The target cohort is priced in another currency.");
    }
    Sale moved =
        sale.withRefundDeadline(
            new RefundDeadline(target.revision(), from.refundUntil(sale.refundDeadline())));
    if (surcharge != null && !surcharge.isZero()) {
      moved = moved.surcharged(surcharge, target.terms().payBy(now), now);
    }
    return withCohortId(target.id()).take(moved.announce(stage(), Change.TRANSFERRED));
  }

  public Decision<Enrollment> correct(Correction correction) {
    Applicant next = applicant.corrected(correction);
    return next.equals(applicant)
        ? unchanged()
        : withApplicant(next).take(sale.tell(Change.CORRECTED));
  }

  public Decision<Enrollment> erase() {
    return applicant.student() == null
        ? unchanged()
        : withApplicant(applicant.erased())
            .withForm(form == null ? null : form.erased())
            .take(sale.tell(Change.ERASED));
  }

  private Decision<Enrollment> unchanged() {
    return take(sale.unchanged());
  }

  private void requireApplied() {
    if (!(stage() instanceof Stage.Applied)) {
      throw Refusal.conflict(
          "not_applied",
          "Only an application that waits for a decision can be approved or rejected.");
    }
  }
}
