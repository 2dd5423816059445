package dev.matricula.enrollment.domain;

import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.enrollment.EndReason;
import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.LedgerFacts;
import dev.matricula.contracts.payments.LedgerSummary;
import dev.matricula.contracts.payments.NextInstalment;
import dev.matricula.enrollment.domain.Decision.Change;
import dev.matricula.enrollment.domain.Stage.Confirmed;
import dev.matricula.enrollment.domain.Stage.Ended;
import dev.matricula.enrollment.domain.Stage.Held;
import dev.matricula.enrollment.domain.Stage.Requested;
import dev.matricula.shared.json.StoredAs;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Times;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How seats are paid for, the same for an enrollment and an order. They are held until the price or
 * its first part has come, and then confirmed, or else they expire. A sale can be cancelled on the
 * way or afterwards, and once ended never comes back. A step that no longer applies changes
 * nothing, so the saga's commands are safe at any time.
 *
 * @param quiet no mail is to be sent about its last step
 * @param taskToken the token with which its saga last began to wait
 * @param refundDeadline as it stood on coming into this cohort, or the end of the withdrawal period
 * @param creditUntil an order was let in on account, to be paid by then
 * @param dunning while it is confirmed, and some of the price is left to pay
 * @param endedOwingAt the version of the ledger by which it still owed when it was cancelled
 */
@RecordBuilder
public record Sale(
    Price price,
    Stage stage,
    boolean quiet,
    @StoredAs("waiter") @Nullable String taskToken,
    RefundDeadline refundDeadline,
    @Nullable Duration withdrawalPeriod,
    Funds funds,
    @Nullable Instant creditUntil,
    @Nullable Dunning dunning,
    @Nullable Long endedOwingAt)
    implements SaleBuilder.With {
  private static final Duration LONGEST_CREDIT = Duration.ofDays(366);

  public static Sale draft(Cohort cohort, Price price) {
    return SaleBuilder.builder()
        .price(price)
        .stage(new Requested())
        .refundDeadline(new RefundDeadline(cohort.revision(), cohort.terms().refundUntil()))
        .withdrawalPeriod(cohort.terms().offer().withdrawalPeriod())
        .funds(price.paidOutside() ? Funds.paid(price.amount()) : Funds.NONE)
        .build();
  }

  public boolean isLive() {
    return stage.status().isLive();
  }

  /** It has its access, or had it until a transfer was voided. */
  boolean wasLetIn() {
    return stage instanceof Confirmed
        || (stage instanceof Held && funds.reopenings() > 0)
        || (stage instanceof Stage.Reserved reserved && reserved.reopened());
  }

  /** It holds or waits for seats that have yet to be paid for. */
  public boolean isUnpaid() {
    return isLive() && !(stage instanceof Confirmed) && price.needsInvoice();
  }

  public boolean isSuspended() {
    return dunning != null && dunning.suspended();
  }

  /**
   * Money is still to come, is on its way back, waits for staff, or is about to: the ledger has yet
   * to hear of the end.
   */
  public boolean hasUnsettledMoney() {
    return funds.unsettled()
        || dunning != null
        || (stage instanceof Ended ended
            && funds.status() != InvoiceStatus.CLOSED
            && funds.kept() > 0
            && !ended.keep().equals(price.amount()));
  }

  public Instant refundUntilIfConfirmed(Instant now) {
    return withdrawalPeriod == null
        ? refundDeadline.until()
        : Times.later(refundDeadline.until(), now.plus(withdrawalPeriod));
  }

  /** With nothing to pay, it is confirmed at once. Nobody gets a deadline without being told. */
  public Decision<Sale> seat(Terms terms, Instant now) {
    Instant payBy = terms.payBy(now);
    return price.needsInvoice()
        ? withQuiet(false)
            .withPrice(price.scheduled(now, payBy))
            .announce(Held.from(now, payBy), Change.SEAT_HELD)
        : letIn(now, Change.CONFIRMED);
  }

  public Decision<Sale> awaitedBy(String token) {
    return withTaskToken(token).unchanged();
  }

  public Decision<Sale> remind(Instant now) {
    return stage instanceof Held held && SagaSignal.of(held, now) == SagaSignal.REMIND
        ? announce(held.withRemindAt(null), Change.REMINDED)
        : unchanged();
  }

  /** The invoice says when it is paid, and moves the deadline of a student who is not to blame. */
  public Decision<Sale> hear(LedgerFacts ledger, long version, Instant now) {
    Funds heard = Funds.of(ledger, version);
    if (endedOwingAt != null && version > endedOwingAt && withFunds(heard).isPaidOff()) {
      // The last part came just before the end, so a certificate that waits has been earned.
      return withEndedOwingAt(null)
          .withFunds(version > funds.version() ? heard : funds)
          .tell(Change.PAID_OFF);
    }
    if (version <= funds.version()) {
      return unchanged();
    }
    // A ledger with stray money knows nothing yet of a price that was paid outside.
    boolean stray = price.paidOutside() && ledger.status() == InvoiceStatus.UNMATCHED;
    Sale next = withFunds(stray ? Funds.paid(price.amount()).after(heard) : heard);
    LedgerSummary summary = ledger.summaryOrNone();
    Instant payBy = summary.payBy();
    if (ledger.securesSeats() || creditUntil != null) {
      return next.withStage(stage instanceof Held held ? held.paid(now) : stage).unchanged();
    }
    if (ledger.status() != InvoiceStatus.OPEN || payBy == null || !stage.status().holdsSeat()) {
      return next.unchanged();
    }
    if (next.funds.reopenings() > funds.reopenings()) {
      Instant later = stage instanceof Held held ? Times.later(payBy, held.payBy()) : payBy;
      return next.withTaskToken(null)
          .withDunning(null)
          .announce(Held.from(now, later), Change.REOPENED);
    }
    if (stage instanceof Held held && payBy.isAfter(held.payBy())) {
      // A saga that was closing the invoice has ended. Someone whose money is on its way is not
      // asked for it.
      Sale moved = next.withTaskToken(held.closing() ? null : taskToken);
      return moved
          .withStage(held.dueBy(payBy))
          .withQuiet(summary.processing())
          .tell(Change.EXTENDED);
    }
    return next.unchanged();
  }

  public Decision<Sale> extend(Instant payBy, Instant now) {
    if (isOnAccount()) {
      return credit(payBy, now);
    }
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

  /** Confirms the seats before they are paid for, or gives more time if that has been done. */
  public Decision<Sale> credit(Instant payBy, Instant now) {
    boolean again = isOnAccount();
    if (!again && !(stage instanceof Held held && !held.closing() && held.paidAt() == null)) {
      throw Refusal.conflict(
          "not_pending",
          "Only an unpaid order whose invoice is not yet being closed can be put on account.");
    }
    if (payBy.equals(creditUntil)) {
      return unchanged();
    }
    if (!payBy.isAfter(Times.later(now, requireNonNullElse(creditUntil, now)))
        || payBy.isAfter(now.plus(LONGEST_CREDIT))) {
      throw Refusal.invalid(
          "pay_by",
          "must be in the future, within a year, and after any date that was given on account before");
    }
    Sale credited = withCreditUntil(payBy);
    return again
        ? credited.announce(stage, Change.EXTENDED)
        : credited.withDunning(Dunning.BEGUN).letIn(now, Change.ON_ACCOUNT);
  }

  public Decision<Sale> markClosing(Instant now) {
    return stage instanceof Held held && !now.isBefore(held.payBy())
        ? withStage(held.withClosing(true)).unchanged()
        : unchanged();
  }

  /**
   * The invoice alone decides between paying and expiring, so both steps take its word. Once it has
   * been reopened, only its versioned events are known to be current.
   */
  public Decision<Sale> confirm(InvoiceStatus invoice, Instant now) {
    if (!(stage instanceof Held held)
        || (held.paidAt() == null && (invoice != InvoiceStatus.PAID || funds.reopenings() > 0))) {
      return unchanged();
    }
    // A certificate may have waited since before a reopening, so being paid off is then said aloud.
    if (price.schedule() != null && (!isPaidOff() || funds.reopenings() > 0)) {
      return withDunning(Dunning.BEGUN.about(funds.next(), now)).letIn(now, Change.CONFIRMED);
    }
    return withFunds(
            funds.status() == InvoiceStatus.OPEN ? Funds.paid(price.amount()).after(funds) : funds)
        .letIn(now, Change.CONFIRMED);
  }

  /** One step in asking for what is left of a confirmed sale's price. There may be more to take. */
  public Decision<Sale> collect(Instant now) {
    NextInstalment next = funds.next();
    if (dunning != null && isPaidOff()) {
      return dunning.suspended()
          ? withDunning(Dunning.BEGUN).tell(Change.RESUMED)
          : withDunning(null).tell(Change.PAID_OFF);
    }
    if (!(stage instanceof Confirmed) || next == null || !ledgerKnowsThePrice()) {
      return unchanged();
    }
    return (dunning == null ? Dunning.again(next, now) : dunning.about(next, now).step(now))
        .map(this::withDunning);
  }

  public Decision<Sale> expire(InvoiceStatus invoice) {
    return stage instanceof Held held && held.closing() && invoice == InvoiceStatus.CLOSED
        ? end(
            new Ended(EndReason.NOT_PAID_IN_TIME, price.amount().withAmount(0), wasLetIn()),
            Change.EXPIRED)
        : unchanged();
  }

  /** With everything paid going back. */
  public Decision<Sale> cancel(EndReason reason) {
    return end(new Ended(reason, price.amount().withAmount(0), false), Change.CANCELLED);
  }

  /** Whoever came into the cohort after that revision has known nothing else. */
  public boolean predates(long cohortRevision) {
    return isLive() && refundDeadline.revision() < cohortRevision;
  }

  Sale surcharged(Money surcharge, Instant dueAt, Instant now) {
    return withPrice(price.plus(surcharge, dueAt, now))
        .withDunning(requireNonNullElse(dunning, Dunning.BEGUN));
  }

  /** A sale that ends unconfirmed gives its promo code's use back. */
  Decision<Sale> end(Ended ended, Change change) {
    return !isLive()
        ? unchanged()
        : withPrice(stage instanceof Confirmed ? price : price.givingBackPromo())
            .withDunning(null)
            .withEndedOwingAt(
                dunning != null && price.schedule() != null && !ended.revokeCertificate()
                    ? funds.version()
                    : null)
            .announce(ended, change);
  }

  Decision<Sale> unchanged() {
    return new Decision<>(this, null);
  }

  Decision<Sale> announce(Stage next, Change change) {
    return withStage(next).withQuiet(quiet && stage instanceof Requested).tell(change);
  }

  Decision<Sale> tell(Change change) {
    return new Decision<>(this, change);
  }

  private Decision<Sale> letIn(Instant now, Change change) {
    return withRefundDeadline(
            new RefundDeadline(refundDeadline.revision(), refundUntilIfConfirmed(now)))
        .announce(new Confirmed(), change);
  }

  private boolean isOnAccount() {
    return creditUntil != null && dunning != null;
  }

  private boolean isPaidOff() {
    return funds.status() == InvoiceStatus.PAID && ledgerKnowsThePrice();
  }

  /** It may not have heard of a surcharge yet. */
  private boolean ledgerKnowsThePrice() {
    return price.schedule() == null || funds.instalments() >= price.schedule().parts().size();
  }
}
