package dev.matricula.payments.domain;

import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.payments.LedgerFacts.RefundCause.ENROLLMENT_ENDED;
import static dev.matricula.contracts.payments.LedgerFacts.RefundCause.EXCESS;
import static dev.matricula.contracts.payments.LedgerFacts.RefundCause.LATE_PAYMENT;
import static dev.matricula.payments.domain.Sales.cancellationRefunding;
import static dev.matricula.payments.domain.Sales.day;
import static dev.matricula.payments.domain.Sales.planInvoice;
import static dev.matricula.payments.domain.Steps.cancellation;
import static dev.matricula.payments.domain.Steps.debitOf;
import static dev.matricula.payments.domain.Steps.invoiceOf;
import static dev.matricula.payments.domain.Steps.paymentOf;
import static dev.matricula.payments.domain.Steps.theDeadline;
import static dev.matricula.payments.ledger.Change.invoiceClosed;
import static dev.matricula.payments.ledger.Change.invoiceIssued;
import static dev.matricula.payments.ledger.Change.invoicePaid;
import static dev.matricula.payments.ledger.Change.invoiceUpdated;
import static dev.matricula.payments.ledger.Change.paymentReceived;
import static dev.matricula.payments.ledger.Change.refundRequested;
import static dev.matricula.payments.ledger.Scenario.given;
import static dev.matricula.shared.testkit.TestPlatform.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.NextInstalment;
import dev.matricula.payments.invoice.InstalmentView;
import dev.matricula.payments.ledger.Scenario;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Money;
import java.time.Instant;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Paying by a plan. */
class InstalmentsTest {
  private final Scenario held = given(planInvoice());
  private final Scenario secured = held.and(paymentOf(eur(100)));

  @Test
  void aPlanBeginsWithAllOfThePriceDue() {
    given()
        .when(planInvoice())
        .then(invoiceIssued())
        .andDue(eur(300))
        .andThePartsAre("open open open")
        .andTheSeatDependsOnTheDeadline();
  }

  @Test
  void theFirstPartSecuresTheSeatAndLeavesTheInvoiceOpen() {
    held.when(paymentOf(eur(100)))
        .then(paymentReceived(eur(100)), invoiceUpdated())
        .andDue(eur(200))
        .andThePartsAre("paid open open");
    assertThat(secured.ledger().verdict()).isEqualTo(InvoiceStatus.PAID);
    assertThat(secured.ledger().nextInstalment())
        .contains(new NextInstalment(2, day(32), eur(100), day(39), false));
  }

  @Test
  void lessThanTheFirstPartSecuresNothing() {
    held.when(paymentOf(eur(99))).andTheSeatDependsOnTheDeadline();
  }

  @Test
  void aFirstPartThatCameBeforeTheInvoiceCounts() {
    given(paymentOf(eur(100)))
        .when(planInvoice())
        .then(invoiceIssued(), invoiceUpdated())
        .andNextIs(2, eur(100));
  }

  @ParameterizedTest
  @CsvSource({
    "30, paid open open, 2, 70",
    "100, paid paid open, 3, 100",
    "130, paid paid open, 3, 70"
  })
  void anyAmountCountsTowardsTheEarliestParts(long euros, String parts, int next, long due) {
    secured.when(paymentOf("more", eur(euros))).andThePartsAre(parts).andNextIs(next, eur(due));
  }

  @Test
  void centsTooFewToAskForAreAskedForWithTheNextPart() {
    held.when(paymentOf(new Money(9970, "EUR"))).andNextIs(2, new Money(10030, "EUR"));
  }

  @Test
  void theLastPartPaysTheInvoice() {
    secured
        .and(paymentOf("second", eur(100)))
        .when(paymentOf("third", eur(100)))
        .then(paymentReceived(eur(100)), invoicePaid())
        .andThePartsAre("paid paid paid");
  }

  @Test
  void allOfItCanBePaidAtOnce() {
    held.when(paymentOf(eur(300))).then(paymentReceived(eur(300)), invoicePaid());
  }

  @Test
  void onlyWhatExceedsTheWholePriceGoesBack() {
    secured
        .when(paymentOf("more", eur(250)))
        .then(paymentReceived(eur(250)), invoicePaid(), refundRequested(eur(50), EXCESS));
  }

  @Test
  void aPaymentThatIsReportedAgainPaysNoSecondPart() {
    secured.when(paymentOf(eur(100)).at(day(40))).thenNothingChanges();
  }

  @ParameterizedTest
  @CsvSource({"1, 100", "61, 100", "62, 200", "400, 200"})
  void theNextPaymentTakesInEveryPartThatIsDue(long day, long euros) {
    assertThat(secured.ledger().payable(Portion.NEXT, day(day))).contains(eur(euros));
    assertThat(secured.ledger().payable(Portion.ALL, day(day))).contains(eur(200));
  }

  @Test
  void aLaterPartIsOverdueOnceItsDateHasPassed() {
    assertThat(statuses(secured, day(32))).containsExactly("paid", "open", "open");
    assertThat(statuses(secured, day(33))).containsExactly("paid", "overdue", "open");
  }

  @Test
  void nothingIsOverdueWhileTheSeatIsOnlyHeld() {
    assertThat(statuses(held, day(33))).containsOnly("open");
  }

  @Test
  void aSecuredInvoiceOutlastsItsDeadline() {
    secured.when(theDeadline()).thenNothingChanges();
  }

  @Test
  void withoutTheFirstPartItClosesAtItsDeadlineLikeAnyOther() {
    held.and(paymentOf(eur(60)))
        .when(theDeadline())
        .then(invoiceClosed(), refundRequested(eur(60), ENROLLMENT_ENDED))
        .andThePartsAre("waived waived waived");
  }

  @Test
  void aDebitForTheFirstPartIsWaitedFor() {
    held.and(debitOf(eur(100))).when(theDeadline()).andTheDeadlineIs(day(3));
  }

  @Test
  void graceNeverBeginsBeforeTheSeatWasSecured() {
    held.when(paymentOf(eur(100)).at(day(35))).andAccessLastsUntil(day(42));
  }

  @Test
  void payingALittleBuysNoNewGrace() {
    secured.when(paymentOf("more", eur(1)).at(day(35))).andAccessLastsUntil(day(39));
  }

  @ParameterizedTest
  @CsvSource({"99, false", "100, true"})
  void aLaterPartIsProcessingOnlyIfWhatIsOnItsWayCoversIt(long euros, boolean processing) {
    Ledger ledger = secured.and(debitOf(eur(euros))).ledger();
    assertThat(ledger.nextInstalment().map(NextInstalment::processing)).contains(processing);
  }

  @Test
  void nothingIsProcessingOnceAllIsPaid() {
    Ledger ledger = secured.and(debitOf(eur(100)), paymentOf("rest", eur(200))).ledger();
    assertThat(ledger.isProcessing()).isFalse();
  }

  @Test
  void aDebitThatHangsKeepsNobodyFromPayingALaterPart() {
    assertThat(secured.and(debitOf(eur(100))).ledger().payable(Portion.NEXT, START))
        .contains(eur(100));
  }

  @Test
  void cancellingStopsAllThatIsToCome() {
    secured
        .when(cancellationRefunding(eur(0)))
        .then(invoiceClosed())
        .andThePartsAre("paid waived waived")
        .andNothingWaitsForStaff();
  }

  @Test
  void cancellingRefundsWhatWasAskedForOutOfWhatWasPaid() {
    secured
        .when(cancellationRefunding(eur(40)))
        .then(invoiceClosed(), refundRequested(eur(40), ENROLLMENT_ENDED));
  }

  @Test
  void aFullRefundIsOfWhatWasPaidSoFar() {
    secured
        .when(cancellation())
        .then(invoiceClosed(), refundRequested(eur(100), ENROLLMENT_ENDED))
        .andNothingWaitsForStaff();
  }

  @Test
  void aPartThatIsPaidAfterTheEndGoesBack() {
    secured
        .and(cancellationRefunding(eur(0)))
        .when(paymentOf("second", eur(100)))
        .then(paymentReceived(eur(100)), invoiceUpdated(), refundRequested(eur(100), LATE_PAYMENT))
        .andThePartsAre("paid waived waived");
  }

  @ParameterizedTest
  @CsvSource({"100, waived", "200, paid"})
  void onePaymentIsOnePartWhichIsWaivedIfItClosesUnpaid(long euros, String status) {
    given(invoiceOf(eur(200)), paymentOf(eur(euros))).when(cancellation()).andThePartsAre(status);
  }

  private static Stream<String> statuses(Scenario scenario, Instant now) {
    return InstalmentView.of(scenario.ledger(), now).stream().map(part -> Json.word(part.status()));
  }
}
