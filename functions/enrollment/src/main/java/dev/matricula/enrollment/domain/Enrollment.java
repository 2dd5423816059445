package dev.matricula.enrollment.domain;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EndReason;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.LedgerFacts;
import dev.matricula.contracts.payments.LedgerSummary;
import dev.matricula.enrollment.domain.Decision.Change;
import dev.matricula.enrollment.domain.Stage.Confirmed;
import dev.matricula.enrollment.domain.Stage.Ended;
import dev.matricula.enrollment.domain.Stage.Held;
import dev.matricula.enrollment.domain.Stage.Requested;
import dev.matricula.enrollment.domain.Stage.Waitlisted;
import dev.matricula.shared.json.StoredAs;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Times;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One student's claim to a seat. It is requested, perhaps waitlisted, then holds a seat until it is
 * paid for and confirmed, or expires. It can be cancelled on the way or afterwards. An ended
 * enrollment never comes back. A step that no longer applies changes nothing, so the saga's
 * commands are safe at any time.
 *
 * @param revision counts its events
 * @param quiet its student is to get no mail about its last step
 * @param taskToken the token with which its saga last began to wait
 * @param refundDeadline as it stood when the student came into this cohort
 * @param completed the student has completed this course, or one that they were transferred from
 */
@RecordBuilder
public record Enrollment(
    EnrollmentId id,
    long revision,
    CohortId cohortId,
    Applicant applicant,
    Price price,
    Instant joinedAt,
    Stage stage,
    boolean quiet,
    @StoredAs("waiter") @Nullable String taskToken,
    RefundDeadline refundDeadline,
    Funds funds,
    boolean completed)
    implements EnrollmentBuilder.With {

  public static Enrollment draft(
      EnrollmentId id,
      Cohort cohort,
      Applicant applicant,
      Price price,
      Instant joinedAt,
      boolean quiet) {
    return new Enrollment(
        id,
        0,
        cohort.id(),
        applicant,
        price,
        joinedAt,
        new Requested(),
        quiet,
        null,
        new RefundDeadline(cohort.revision(), cohort.terms().refundUntil()),
        price.paidOutside() ? Funds.paid(price.amount()) : Funds.NONE,
        false);
  }

  public EnrollmentStatus status() {
    return stage.status();
  }

  /** It has its access, or had it until a transfer was voided. */
  boolean wasLetIn() {
    return stage instanceof Confirmed || (stage instanceof Held && funds.reopenings() > 0);
  }

  /** It holds or waits for a seat that has yet to be paid for. */
  public boolean isUnpaid() {
    return status().isLive() && !(stage instanceof Confirmed) && price.needsInvoice();
  }

  /**
   * Money is on its way back, waits for staff, or is about to: the ledger has yet to hear of the
   * end.
   */
  public boolean hasUnsettledMoney() {
    return funds.unsettled()
        || (stage instanceof Ended ended
            && funds.status() != InvoiceStatus.CLOSED
            && funds.kept() > 0
            && !ended.keep().equals(price.amount()));
  }

  public Decision request() {
    return announce(new Requested(), Change.REQUESTED);
  }

  public Decision waitlist(long ticket) {
    return announce(new Waitlisted(ticket), Change.WAITLISTED);
  }

  /**
   * With nothing to pay, the seat is confirmed at once. Nobody gets a deadline without being told.
   */
  public Decision seat(Terms terms, Instant now) {
    return price.needsInvoice()
        ? withQuiet(false).announce(Held.from(now, terms.payBy(now)), Change.SEAT_HELD)
        : announce(new Confirmed(), Change.CONFIRMED);
  }

  public Decision awaitedBy(String token) {
    return withTaskToken(token).unchanged();
  }

  public Decision remind(Instant now) {
    return stage instanceof Held held && SagaSignal.of(this, now) == SagaSignal.REMIND
        ? announce(held.withRemindAt(null), Change.REMINDED)
        : unchanged();
  }

  /** The invoice says when it is paid, and moves the deadline of a student who is not to blame. */
  public Decision hear(LedgerFacts ledger, long version, Instant now) {
    if (version <= funds.version()) {
      return unchanged();
    }
    Funds heard = Funds.of(ledger, version);
    // A ledger with stray money knows nothing yet of a price that was paid outside.
    boolean stray = price.paidOutside() && ledger.status() == InvoiceStatus.UNMATCHED;
    Enrollment next = withFunds(stray ? Funds.paid(price.amount()).after(heard) : heard);
    LedgerSummary summary = ledger.summaryOrNone();
    Instant payBy = summary.payBy();
    if (ledger.status() == InvoiceStatus.PAID && stage instanceof Held held) {
      return next.withStage(held.paid(now)).unchanged();
    }
    if (ledger.status() != InvoiceStatus.OPEN || payBy == null || !status().holdsSeat()) {
      return next.unchanged();
    }
    if (next.funds.reopenings() > funds.reopenings()) {
      Instant later = stage instanceof Held held ? Times.later(payBy, held.payBy()) : payBy;
      return next.withTaskToken(null).announce(Held.from(now, later), Change.REOPENED);
    }
    if (stage instanceof Held held && payBy.isAfter(held.payBy())) {
      // A saga that was closing the invoice has ended. Someone whose money is on its way is not
      // asked for it.
      Enrollment moved = next.withTaskToken(held.closing() ? null : taskToken);
      return moved
          .withStage(held.dueBy(payBy))
          .withQuiet(summary.processing())
          .tell(Change.EXTENDED);
    }
    return next.unchanged();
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
    return announce(held.dueBy(payBy), Change.EXTENDED);
  }

  public Decision markClosing(Instant now) {
    return stage instanceof Held held && !now.isBefore(held.payBy())
        ? withStage(held.withClosing(true)).unchanged()
        : unchanged();
  }

  /**
   * The invoice alone decides between paying and expiring, so both steps take its word. Once it has
   * been reopened, only its versioned events are known to be current.
   */
  public Decision confirm(InvoiceStatus invoice) {
    if (!(stage instanceof Held held)
        || (held.paidAt() == null && (invoice != InvoiceStatus.PAID || funds.reopenings() > 0))) {
      return unchanged();
    }
    return withFunds(
            funds.status() == InvoiceStatus.OPEN ? Funds.paid(price.amount()).after(funds) : funds)
        .announce(new Confirmed(), Change.CONFIRMED);
  }

  public Decision expire(InvoiceStatus invoice) {
    return stage instanceof Held held && held.closing() && invoice == InvoiceStatus.CLOSED
        ? end(
            new Ended(EndReason.NOT_PAID_IN_TIME, price.amount().withAmount(0), wasLetIn()),
            Change.EXPIRED)
        : unchanged();
  }

  /** With everything paid going back. */
  public Decision cancel(EndReason reason) {
    return end(new Ended(reason, price.amount().withAmount(0), false), Change.CANCELLED);
  }

  public Decision complete() {
    return withCompleted(true).unchanged();
  }

  /** The refund deadline is the student's own, and moves with them. */
  public Decision transfer(Cohort from, Cohort target) {
    if (!(stage instanceof Confirmed)) {
      throw Refusal.conflict("not_confirmed", "Only a confirmed enrollment can be transferred.");
    }
    if (!target.terms().price().sameCurrency(price.amount())) {
      throw Refusal.conflict(
          "currency_differs", "The target cohort is priced in another currency.");
    }
    return withCohortId(target.id())
        .withRefundDeadline(new RefundDeadline(target.revision(), from.refundUntil(refundDeadline)))
        .announce(stage, Change.TRANSFERRED);
  }

  public Decision correct(Correction correction) {
    if (applicant.student() == null) {
      throw Refusal.conflict("erased", "The student has been erased.");
    }
    Applicant next = applicant.corrected(correction);
    return next.equals(applicant) ? unchanged() : withApplicant(next).tell(Change.CORRECTED);
  }

  public Decision erase() {
    return applicant.student() == null
        ? unchanged()
        : withApplicant(applicant.erased()).tell(Change.ERASED);
  }

  /** Whoever came into the cohort after that revision has known nothing else. */
  public boolean predates(long cohortRevision) {
    return status().isLive() && refundDeadline.revision() < cohortRevision;
  }

  /** An enrollment that ends unconfirmed gives its promo code's use back. */
  Decision end(Ended ended, Change change) {
    return !status().isLive()
        ? unchanged()
        : withPrice(stage instanceof Confirmed ? price : price.givingBackPromo())
            .announce(ended, change);
  }

  Decision unchanged() {
    return new Decision(this, null);
  }

  private Decision announce(Stage next, Change change) {
    return withStage(next).withQuiet(quiet && stage instanceof Requested).tell(change);
  }

  private Decision tell(Change change) {
    return new Decision(withRevision(revision + 1), change);
  }
}
