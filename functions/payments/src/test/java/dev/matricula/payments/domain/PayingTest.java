package dev.matricula.payments.domain;

import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.payments.LedgerFacts.RefundCause.EXCESS;
import static dev.matricula.contracts.payments.LedgerFacts.RefundCause.WRONG_CURRENCY;
import static dev.matricula.payments.domain.Steps.DEADLINE;
import static dev.matricula.payments.domain.Steps.chargebackOf;
import static dev.matricula.payments.domain.Steps.debitOf;
import static dev.matricula.payments.domain.Steps.invoiceOf;
import static dev.matricula.payments.domain.Steps.paymentOf;
import static dev.matricula.payments.domain.Steps.refundIs;
import static dev.matricula.payments.domain.Steps.staffRefundOf;
import static dev.matricula.payments.domain.Steps.usd;
import static dev.matricula.payments.ledger.Change.invoiceIssued;
import static dev.matricula.payments.ledger.Change.invoicePaid;
import static dev.matricula.payments.ledger.Change.invoiceUpdated;
import static dev.matricula.payments.ledger.Change.paymentReceived;
import static dev.matricula.payments.ledger.Change.refundRequested;
import static dev.matricula.payments.ledger.Scenario.given;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.payments.LedgerFacts.Balance;
import dev.matricula.shared.kernel.Money;
import org.junit.jupiter.api.Test;

class PayingTest {
  @Test
  void anInvoiceAsksForThePriceByItsDeadline() {
    given()
        .when(invoiceOf(eur(200)))
        .then(invoiceIssued())
        .andDue(eur(200))
        .andTheDeadlineIs(DEADLINE);
  }

  @Test
  void anEnrollmentHasOneInvoice() {
    given(invoiceOf(eur(200))).when(invoiceOf(eur(100))).thenNothingChanges();
  }

  @Test
  void thePricePaysTheInvoice() {
    given(invoiceOf(eur(200)))
        .when(paymentOf(eur(200)))
        .then(paymentReceived(eur(200)), invoicePaid());
  }

  @Test
  void aPartLeavesTheRestToPay() {
    given(invoiceOf(eur(200)))
        .when(paymentOf(eur(50)))
        .then(paymentReceived(eur(50)), invoiceUpdated())
        .andDue(eur(150));
  }

  @Test
  void partsAddUpAndTheExcessGoesBack() {
    given(invoiceOf(eur(200)), paymentOf(eur(150)))
        .when(paymentOf("second", eur(80)))
        .then(paymentReceived(eur(80)), invoicePaid(), refundRequested(eur(30), EXCESS))
        .andRefundsGoTo("second");
  }

  @Test
  void aSecondPaymentGoesBackAndTheSeatStays() {
    given(invoiceOf(eur(200)), paymentOf(eur(200)))
        .when(paymentOf("second", eur(200)))
        .then(paymentReceived(eur(200)), invoiceUpdated(), refundRequested(eur(200), EXCESS));
  }

  @Test
  void thePaymentWhoseMoneyCameLastIsTheSpareOne() {
    given(invoiceOf(eur(200)), debitOf(eur(200)), paymentOf(eur(200)))
        .when(paymentOf("debit", eur(200)))
        .then(paymentReceived(eur(200)), invoiceUpdated(), refundRequested(eur(200), EXCESS))
        .andRefundsGoTo("debit");
  }

  @Test
  void anotherCurrencyPaysNothingAndGoesBack() {
    given(invoiceOf(eur(200)))
        .when(paymentOf(usd(300)))
        .then(
            paymentReceived(usd(300)), invoiceUpdated(), refundRequested(usd(300), WRONG_CURRENCY))
        .andDue(eur(200));
  }

  @Test
  void aRemainderBelowTheLeastCardChargeIsForgiven() {
    Money almost = new Money(199_80, "EUR");
    given(invoiceOf(eur(200))).when(paymentOf(almost)).then(paymentReceived(almost), invoicePaid());
  }

  @Test
  void aRemainderThatTheProviderCallsTooSmallIsForgiven() {
    given(invoiceOf(eur(200)), paymentOf(eur(199)))
        .when((ledger, now) -> ledger.waive(eur(1), now))
        .then(invoicePaid());
  }

  @Test
  void nothingIsForgivenIfAnotherAmountIsDueByThen() {
    given(invoiceOf(eur(200)), paymentOf(eur(100)))
        .when((ledger, now) -> ledger.waive(eur(1), now))
        .thenNothingChanges();
  }

  @Test
  void aPaymentBeforeTheInvoiceCountsOnceThereIsOne() {
    given(paymentOf(eur(200))).when(invoiceOf(eur(200))).then(invoiceIssued(), invoicePaid());
  }

  @Test
  void aPartPaidBeforeTheInvoiceLessensWhatItAsksFor() {
    given(paymentOf(eur(50)))
        .when(invoiceOf(eur(200)))
        .then(invoiceIssued(), invoiceUpdated())
        .andDue(eur(150));
  }

  @Test
  void aCheckoutMayAskForWhatIsDueUntilTheDeadline() {
    Ledger ledger = given(invoiceOf(eur(200)), paymentOf(eur(50))).ledger();
    assertThat(ledger.payable(Portion.NEXT, DEADLINE.minusMillis(1))).contains(eur(150));
    assertThat(ledger.payable(Portion.NEXT, DEADLINE)).isEmpty();
  }

  @Test
  void theSchoolKeepsForTheSeatWhatWasPaidUpToThePrice() {
    assertThat(given(paymentOf(eur(50))).ledger().keptForSeat()).isZero();
    assertThat(given(invoiceOf(eur(200)), paymentOf(eur(50))).ledger().keptForSeat())
        .isEqualTo(50_00);
    assertThat(given(invoiceOf(eur(200)), paymentOf(eur(250))).ledger().keptForSeat())
        .isEqualTo(200_00);
  }

  @Test
  void whatWasReceivedIsRefundedChargedBackOwedOrKeptInEachCurrency() {
    Ledger ledger =
        given(invoiceOf(eur(200)), paymentOf(eur(200)), staffRefundOf(eur(10)))
            .and(
                refundIs(1, Refund.Status.SUCCEEDED), staffRefundOf(eur(20)), chargebackOf(eur(40)))
            .and(paymentOf("dollars", usd(5)))
            .ledger();
    assertThat(ledger.movements().balances())
        .containsExactly(
            new Balance("EUR", 200_00, 10_00, 40_00, 20_00, 130_00),
            new Balance("USD", 5_00, 0, 0, 5_00, 0));
  }
}
