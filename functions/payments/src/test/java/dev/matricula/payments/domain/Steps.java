package dev.matricula.payments.domain;

import static dev.matricula.contracts.Facts.PRICE;
import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.shared.testkit.TestPlatform.START;
import static java.time.Duration.ofDays;

import dev.matricula.contracts.payments.InvoiceOrder;
import dev.matricula.payments.ledger.Scenario;
import dev.matricula.payments.ledger.Scenario.Step;
import dev.matricula.shared.kernel.Money;
import java.time.Instant;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * What can happen to a ledger. A payment is by card and has the id "first", unless it is given
 * another. Refunds are counted from 1, in the order in which they came about.
 */
public final class Steps {
  /** The invoice's window is two days. */
  public static final Instant DEADLINE = START.plus(ofDays(2));

  private Steps() {}

  public static Money usd(long dollars) {
    return new Money(dollars * 100, "USD");
  }

  public static PaymentRef card(String id) {
    return new PaymentRef("stripe", id);
  }

  public static Payment paid(String id, Money amount) {
    return Payment.of(card(id), Payment.Status.SUCCEEDED, amount);
  }

  public static InvoiceOrder orderOf(Money price) {
    return enrollment("pending_payment", "price", price).invoice(DEADLINE);
  }

  public static Step invoiceOf(Money price) {
    return (ledger, now) -> ledger.issue(orderOf(price), "secret", now);
  }

  public static Step reportOf(ProviderReport report) {
    return (ledger, now) -> ledger.record(report, now);
  }

  public static Step paymentOf(Money amount) {
    return paymentOf("first", amount);
  }

  public static Step paymentOf(String id, Money amount) {
    return reportOf(ProviderReport.of(paid(id, amount)));
  }

  public static Step attemptOf(String id, Money amount, Payment.Status status) {
    return reportOf(ProviderReport.of(Payment.of(card(id), status, amount)));
  }

  public static Step debitOf(Money amount) {
    return attemptOf("debit", amount, Payment.Status.PENDING);
  }

  public static Step transferOf(String reference, Money amount) {
    Payment transfer =
        Payment.of(new PaymentRef(PaymentRef.BANK, reference), Payment.Status.SUCCEEDED, amount);
    return byStaff(staff -> staff.recordTransfer(transfer));
  }

  public static Step voidingOf(String id) {
    return voidingOf(id, "A typo");
  }

  public static Step voidingOf(String id, String reason) {
    return byStaff(
        staff ->
            staff.voidTransfer(
                staff.ledger().movements().toRemove(id, Removal::isVoid).orElseThrow(), reason));
  }

  public static Step chargebackOf(Money amount) {
    return chargebackOf("first", amount);
  }

  public static Step chargebackOf(String payment, Money amount) {
    return reportOf(ProviderReport.of(new Chargeback(card(payment), "dispute", amount, false)));
  }

  public static Step disputeWonOver(Money amount) {
    return reportOf(ProviderReport.of(new Chargeback(card("first"), "dispute", amount, true)));
  }

  public static Step dashboardRefundOf(Money amount) {
    return dashboardRefundOf("theirs", amount, Refund.Status.SUCCEEDED);
  }

  public static Step dashboardRefundOf(String id, Money amount, Refund.Status status) {
    return reportOf(ProviderReport.of(new Refund.Report(card("first"), id, null, amount, status)));
  }

  public static Step staffRefundOf(Money amount) {
    return byStaff(staff -> staff.refund(amount, "Goodwill"));
  }

  /** The provider has the refund's present attempt, and says how it stands. */
  public static Step refundIs(int number, Refund.Status status) {
    return (ledger, now) -> {
      Refund refund = refund(ledger, number);
      return ledger.record(
          ProviderReport.of(refund.report("re_" + refund.reference(), status)), now);
    };
  }

  /** The provider did not take the refund on. */
  public static Step refusalOfRefund(int number) {
    return (ledger, now) ->
        ledger.record(
            ProviderReport.of(refund(ledger, number).report(null, Refund.Status.FAILED)), now);
  }

  public static Step retryOfRefund(int number) {
    return byStaff(staff -> staff.retry(refund(staff.ledger(), number).id()));
  }

  public static Step settlingOfRefund(int number, String reference) {
    return byStaff(staff -> staff.settle(refund(staff.ledger(), number).id(), reference));
  }

  public static Step cancellationKeeping(Money amount) {
    return (ledger, now) ->
        new Closing(ledger, now).end(orderOf(PRICE), "secret", false, amount.amount());
  }

  public static Step cancellation() {
    return cancellationKeeping(eur(0));
  }

  public static Step cancellationOfAPricePaidOutside(Money price, Money keep) {
    return (ledger, now) ->
        new Closing(ledger, now).end(orderOf(price), "secret", true, keep.amount());
  }

  /** The invoice's present deadline comes. */
  public static Step theDeadline() {
    return (ledger, now) ->
        new Closing(ledger, ledger.invoice().payBy()).atDeadline(ledger.invoice().payBy());
  }

  public static Step byStaff(Function<Corrections, Ledger> correction) {
    return (ledger, now) -> correction.apply(new Corrections(ledger, now));
  }

  /** A step for each number from 1. */
  public static Step times(int count, IntFunction<Step> step) {
    return (ledger, now) ->
        new Scenario(ledger)
            .and(IntStream.rangeClosed(1, count).mapToObj(step).toArray(Step[]::new))
            .ledger();
  }

  static Refund refund(Ledger ledger, int number) {
    return ledger.movements().refunds().get(number - 1);
  }
}
