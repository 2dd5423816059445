package dev.matricula.payments.domain;

import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.payments.LedgerSummary.Decision.Cause.CHARGEBACK;
import static dev.matricula.payments.domain.Steps.cancellation;
import static dev.matricula.payments.domain.Steps.card;
import static dev.matricula.payments.domain.Steps.chargebackOf;
import static dev.matricula.payments.domain.Steps.invoiceOf;
import static dev.matricula.payments.domain.Steps.paid;
import static dev.matricula.payments.domain.Steps.paymentOf;
import static dev.matricula.payments.domain.Steps.refundIs;
import static dev.matricula.payments.domain.Steps.reportOf;
import static dev.matricula.payments.domain.Steps.usd;
import static dev.matricula.payments.ledger.Change.invoicePaid;
import static dev.matricula.payments.ledger.Change.invoiceUncovered;
import static dev.matricula.payments.ledger.Change.invoiceUpdated;
import static dev.matricula.payments.ledger.Change.paymentChargedBack;
import static dev.matricula.payments.ledger.Change.paymentReceived;
import static dev.matricula.payments.ledger.Change.paymentRefunded;
import static dev.matricula.payments.ledger.Change.refundCancelled;
import static dev.matricula.payments.ledger.Scenario.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.matricula.payments.ledger.Scenario;
import org.junit.jupiter.api.Test;

class ChargebackTest {
  private final Scenario paid = given(invoiceOf(eur(200)), paymentOf(eur(200)));
  private final Scenario paidTwice = paid.and(paymentOf("spare", eur(200)));

  @Test
  void aChargebackNeverSetsOffARefund() {
    given(invoiceOf(eur(200)), paymentOf(eur(200)))
        .when(chargebackOf(eur(1)))
        .then(paymentChargedBack(eur(1)), invoiceUncovered())
        .andStaffMustDecide(CHARGEBACK, eur(199));
  }

  @Test
  void aChargebackOfEverythingLeavesNothingToDecide() {
    paid.when(chargebackOf(eur(200)))
        .then(paymentChargedBack(eur(200)), invoiceUncovered())
        .andNothingWaitsForStaff();
  }

  @Test
  void aChargebackCountsOnceWithTheLargestAmountReported() {
    Scenario disputed = paid.and(chargebackOf(eur(50)));
    disputed.when(chargebackOf(eur(50))).thenNothingChanges();
    disputed.when(chargebackOf(eur(20))).thenNothingChanges();
    disputed
        .when(chargebackOf(eur(80)))
        .then(paymentChargedBack(eur(30)), invoiceUpdated())
        .andStaffMustDecide(CHARGEBACK, eur(120));
  }

  @Test
  void twoDisputesOfOnePaymentAddUp() {
    paid.and(chargebackOf(eur(50)))
        .when(reportOf(ProviderReport.of(new Chargeback(card("first"), "another", eur(20), false))))
        .then(paymentChargedBack(eur(20)), invoiceUpdated())
        .andStaffMustDecide(CHARGEBACK, eur(130));
  }

  @Test
  void aChargebackOfAPartPaymentOnlyRaisesWhatIsDue() {
    given(invoiceOf(eur(200)), paymentOf(eur(50)))
        .when(chargebackOf(eur(50)))
        .then(paymentChargedBack(eur(50)), invoiceUpdated())
        .andDue(eur(200));
  }

  @Test
  void aPaymentThatIsHeardOfWithItsChargebackEndsTheSameWay() {
    ProviderReport both =
        ProviderReport.of(paid("first", eur(200)))
            .plus(ProviderReport.of(new Chargeback(card("first"), "dispute", eur(200), false)));
    given(invoiceOf(eur(200)))
        .when(reportOf(both))
        .then(paymentReceived(eur(200)), paymentChargedBack(eur(200)), invoiceUncovered());
  }

  @Test
  void soDoesOneThatProvesLargerThanItsPartChargebackSaid() {
    given(invoiceOf(eur(200)), paymentOf(eur(30)), chargebackOf(eur(30)))
        .when(paymentOf(eur(200)))
        .then(paymentReceived(eur(170)), invoiceUncovered())
        .andStaffMustDecide(CHARGEBACK, eur(170));
  }

  @Test
  void aStudentMayPayAgainWhatWasChargedBackOfAPart() {
    given(invoiceOf(eur(200)), paymentOf(eur(50)), chargebackOf(eur(50)))
        .when(paymentOf("second", eur(200)))
        .then(paymentReceived(eur(200)), invoicePaid());
  }

  @Test
  void onlyMoneyThatMovesCanEndAnOpenInvoice() {
    given(paymentOf(eur(200)), chargebackOf(eur(200)), invoiceOf(eur(200)))
        .when(reportOf(ProviderReport.NONE))
        .thenNothingChanges();
  }

  @Test
  void aChargebackInAnotherCurrencyLeavesTheSeat() {
    paid.and(paymentOf("dollars", usd(5)))
        .when(chargebackOf("dollars", usd(5)))
        .then(paymentChargedBack(usd(5)));
  }

  @Test
  void aChargebackOfTheSpareLeavesTheSeatWhileItsRefundIsPending() {
    paidTwice
        .when(chargebackOf("spare", eur(200)))
        .then(paymentChargedBack(eur(200)))
        .andNothingWaitsForStaff();
  }

  @Test
  void ifThatRefundGoesOutAllTheSameThePriceIsNotCovered() {
    paidTwice
        .and(chargebackOf("spare", eur(50)))
        .when(refundIs(1, Refund.Status.SUCCEEDED))
        .then(invoiceUncovered(), paymentRefunded(eur(200)))
        .andStaffMustDecide(CHARGEBACK, eur(150));
  }

  @Test
  void aChargebackOfTheSpareCancelsItsFailedRefund() {
    paidTwice
        .and(refundIs(1, Refund.Status.FAILED))
        .when(chargebackOf("spare", eur(200)))
        .then(paymentChargedBack(eur(200)), invoiceUpdated(), refundCancelled(eur(200)));
  }

  @Test
  void aSpareThatHasNotGoneBackPaysForTheSeatInstead() {
    paidTwice
        .and(refundIs(1, Refund.Status.FAILED))
        .when(chargebackOf(eur(150)))
        .then(paymentChargedBack(eur(150)), invoiceUpdated())
        .andOwed(eur(50));
  }

  @Test
  void aChargebackOfASpareThatWasRefundedTakesTheSeat() {
    paidTwice
        .and(refundIs(1, Refund.Status.SUCCEEDED))
        .when(chargebackOf("spare", eur(200)))
        .then(paymentChargedBack(eur(200)), invoiceUncovered())
        .andNothingWaitsForStaff();
  }

  @Test
  void aChargebackCutsTheFailedRefundOfItsOwnPaymentAndNoOther() {
    Ledger ledger =
        paidTwice
            .and(
                cancellation(),
                refundIs(1, Refund.Status.FAILED),
                refundIs(2, Refund.Status.FAILED),
                chargebackOf(eur(30)))
            .ledger();
    assertThat(ledger.movements().refunds())
        .map(each -> each.payment().id(), Refund::amount)
        .containsExactly(tuple("spare", eur(200)), tuple("first", eur(170)));
  }

  @Test
  void aFailedRefundOfAnotherPaymentShrinksToWhatTheSchoolHolds() {
    paidTwice
        .and(
            refundIs(1, Refund.Status.SUCCEEDED), cancellation(), refundIs(2, Refund.Status.FAILED))
        .when(chargebackOf("spare", eur(30)))
        .then(paymentChargedBack(eur(30)), invoiceUpdated())
        .andOwed(eur(170));
  }
}
