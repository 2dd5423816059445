package dev.matricula.payments.domain;

import static java.util.Objects.requireNonNull;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.payments.InvoiceOrder;
import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.LedgerSummary.CheckoutFailure;
import dev.matricula.contracts.payments.LedgerSummary.Decision;
import dev.matricula.contracts.payments.NextInstalment;
import dev.matricula.contracts.payments.Payable;
import dev.matricula.shared.kernel.Digest;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Rules;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One account's money, made by whatever arrives first. It is unmatched until there is an invoice,
 * open until that is paid, and closed for good when the enrollment or order ends. Only the ledger
 * computes refunds: whatever it holds beyond what is for the seat, or set aside, goes back.
 *
 * @param keep what is for the seat, in the invoice's currency
 * @param uncovered it closed because the money was taken back at the provider
 * @param reopenings how often voiding a transfer has made it unpaid again
 */
@RecordBuilder
public record Ledger(
    InvoiceStatus status,
    @Nullable Invoice invoice,
    long keep,
    boolean uncovered,
    Movements movements,
    SetAside setAside,
    int reopenings)
    implements LedgerBuilder.With {

  public static Ledger empty(AccountId id) {
    return LedgerBuilder.builder()
        .status(InvoiceStatus.UNMATCHED)
        .movements(Movements.none(id))
        .setAside(SetAside.NONE)
        .build();
  }

  /** Money is kept on record even if what it names could never be an enrollment's id. */
  public static AccountId idFor(String named) {
    return new AccountId(Rules.isId(named) ? named : "unknown_" + Digest.hex(named));
  }

  public AccountId id() {
    return movements.id();
  }

  /** What is left to pay of an open invoice. */
  public Optional<Money> due() {
    return status == InvoiceStatus.OPEN ? Optional.of(remainder(paid())) : Optional.empty();
  }

  /** Payments that are on their way cover the next part. */
  public boolean isProcessing() {
    if (status != InvoiceStatus.OPEN) {
      return false;
    }
    Dues then = duesWith(paid() + movements.onItsWay(currency()));
    return dues().next().filter(part -> !then.isUnpaid(part)).isPresent();
  }

  public Dues dues() {
    return duesWith(status == InvoiceStatus.OPEN ? paid() : keep);
  }

  /** It is open, but its seats no longer depend on the deadline. */
  public boolean isSecured() {
    return status == InvoiceStatus.OPEN
        && (requireNonNull(invoice).isOnAccount()
            || (invoice.instalments() != null && dues().ofTheFirst().isZero()));
  }

  /** As the saga asks, to which a first instalment is as good as the price. */
  public InvoiceStatus verdict() {
    return isSecured() ? InvoiceStatus.PAID : status;
  }

  public Optional<NextInstalment> nextInstalment() {
    if (!isSecured()) {
      return Optional.empty();
    }
    Dues dues = dues();
    boolean suspends = !requireNonNull(invoice).isOnAccount();
    return dues.next()
        .map(
            part ->
                new NextInstalment(
                    part.number(),
                    part.dueAt(),
                    dues.through(part),
                    suspends ? dues.instalments().graceEnds(part) : null,
                    isProcessing()));
  }

  /**
   * What a checkout may ask for now. A payment that hangs must not keep anyone from a later part.
   */
  public Optional<Money> payable(Portion portion, Instant now) {
    return due()
        .filter(
            all ->
                isSecured() || (now.isBefore(requireNonNull(invoice).payBy()) && !isProcessing()))
        .map(all -> portion == Portion.ALL ? all : nextPayment(now));
  }

  /** Of an open invoice: its next part, with any other that is due by now. */
  public Money nextPayment(Instant now) {
    return dues().by(now);
  }

  public boolean isPastGrace(Instant now) {
    return nextInstalment().map(NextInstalment::suspendAt).filter(now::isAfter).isPresent();
  }

  /** Its number, or 0 if nothing is left to pay. */
  public int nextPart() {
    return due().flatMap(left -> dues().next()).map(Instalments.Part::number).orElse(0);
  }

  /** The most that cancelling could refund. */
  public long keptForSeat() {
    return invoice == null ? 0 : Math.max(0, Math.min(keep, cover()));
  }

  public List<Decision> decisions() {
    return invoice == null || invoice.unseen().isEmpty()
        ? setAside.decisions()
        : Lists.plus(
            setAside.decisions(),
            new Decision(Decision.Cause.CHECKOUT_UNSEEN, due().orElse(invoice.total())));
  }

  public List<Invoice.Checkout> checkoutsAt(String provider) {
    return invoice == null ? List.of() : invoice.checkoutsAt(provider);
  }

  /** What the payment's provider has as its enrollment's id. */
  public String nameOf(PaymentRef payment) {
    return movements.payment(payment).map(Payment::named).orElse(id().value());
  }

  public Refund refund(String refundId) {
    return movements.refund(refundId).orElseThrow(() -> Refusal.notFound("refund"));
  }

  /** Orders come at any time and in any order, and each may tell of a later change to the sale. */
  public Ledger issue(InvoiceOrder order, String secret, Instant now) {
    Ledger next = invoice == null ? billed(order, secret) : Revisions.apply(this, order);
    return next.equals(this) ? this : next.settled(this, now);
  }

  /** Enters the price that the school was paid directly, unless there is an invoice already. */
  public Ledger paidOutside(InvoiceOrder order) {
    if (status != InvoiceStatus.UNMATCHED || order.firstPart().isZero()) {
      return this;
    }
    Payment outside = Payment.of(PaymentRef.OUTSIDE, Payment.Status.SUCCEEDED, order.firstPart());
    return withMovements(
        movements.withPayments(
            Stream.concat(Stream.of(outside), movements.payments().stream()).toList()));
  }

  public Ledger amend(UnaryOperator<Invoice> change) {
    return invoice == null ? this : withInvoice(change.apply(invoice));
  }

  public Ledger record(ProviderReport report, Instant now) {
    Movements entered = Reports.enter(movements, report, now).withinMeans(this::keepIn);
    Ledger next = withMovements(entered).withSetAside(Disputes.review(this, entered, report));
    return (Disputes.tookTheSeat(this, next) ? Closing.withoutSeat(next) : next.discounting(this))
        .settled(this, now);
  }

  public Ledger stillOnTheirWay(List<Payment> listed) {
    return withMovements(
        movements.mapPayments(known -> listed.stream().reduce(known, Payment::resumedBy)));
  }

  /** Refunds that were refused as too large and have shrunk need not wait for staff. */
  public Ledger resend(List<Refund> tooLarge) {
    Movements next = movements;
    for (Refund sent : tooLarge) {
      Refund now = refund(sent.id());
      boolean refused =
          now.status() == Refund.Status.FAILED
              && now.providerId() == null
              && now.attempt() == sent.attempt();
      next = refused && !now.amount().equals(sent.amount()) ? next.replacing(now.retry()) : next;
    }
    return withMovements(next);
  }

  /** The provider has said that what is left is too little to take. */
  public Ledger waive(Money tooLittle, Instant now) {
    return due()
            .filter(all -> all.equals(tooLittle) || nextPayment(now).equals(tooLittle))
            .isPresent()
        ? withKeep(keep - tooLittle.amount()).settled(this, now)
        : this;
  }

  /** The first failure starts a new grace period. */
  public Ledger couldNotPay(CheckoutFailure failure, String returnUrl, Instant now) {
    Ledger blocked = amend(each -> each.couldNotPay(failure, returnUrl));
    return blocked.equals(this) ? this : blocked.withGraceFrom(this, now);
  }

  public Ledger erased() {
    return withMovements(movements.erased());
  }

  Ledger settled(Ledger before, Instant now) {
    return new Settlement(before, now).of(this);
  }

  /** Once the seats are secured, a refund lessens the price, and is not asked for again. */
  Ledger discounting(Ledger before) {
    if (!before.isSecured()) {
      return this;
    }
    // A refund that only dooms another takes nothing more from the school, and counts once.
    long arrived =
        movements.balance(currency()).received() - before.movements.balance(currency()).received();
    // What was paid beyond the price is no part of it.
    long refunded = Math.min(keep, before.cover() + arrived) - cover();
    return withKeep(Math.max(0, keep - Math.max(0, refunded)));
  }

  /** For a student who is not to blame, unless their grace period was over {@code before}. */
  Ledger withGraceFrom(Ledger before, Instant now) {
    return before.isPastGrace(now) || !isSecured()
        ? this
        : amend(invoice -> invoice.graceFrom(now));
  }

  /** An invoice of one payment stays as it is. */
  Ledger rearranged(Function<Dues, Instalments> change) {
    return amend(
        each -> each.instalments() == null ? each : each.withInstalments(change.apply(dues())));
  }

  Dues duesWith(long held) {
    return new Dues(
        requireNonNull(invoice).parts(), Money.capped(Math.max(0, keep - held), currency()));
  }

  long keepIn(String currency) {
    return invoice != null && currency().equals(currency) ? keep : 0;
  }

  /** What would be left to pay if the school held so much. */
  Money remainder(long held) {
    return Payable.roundDown(Money.capped(Math.max(0, keep - held), currency()));
  }

  long held() {
    return movements.held(currency());
  }

  long cover() {
    return movements.cover(currency());
  }

  String currency() {
    return requireNonNull(invoice).total().currency();
  }

  Ledger billed(InvoiceOrder order, String secret) {
    Ledger next = withInvoice(Invoice.of(order, secret));
    return status == InvoiceStatus.CLOSED
        ? next.rearranged(dues -> new Dues(dues.instalments(), order.total()).waivingAll())
        : next.withStatus(InvoiceStatus.OPEN).withKeep(order.total().amount());
  }

  /** Where seats can be secured unpaid, a refund that is bound to fail is not asked for. */
  private long paid() {
    return requireNonNull(invoice).instalments() != null || invoice.isOnAccount()
        ? cover()
        : held();
  }
}
