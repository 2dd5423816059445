package dev.matricula.payments.domain;

import static dev.matricula.contracts.Facts.PRICE;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.payments.LedgerFacts.RefundCause.EXCESS;
import static dev.matricula.contracts.payments.LedgerFacts.RefundCause.SEATS_RELEASED;
import static dev.matricula.contracts.payments.LedgerSummary.Decision.Cause.REFUND_FELL_SHORT;
import static dev.matricula.payments.domain.Sales.creditUntil;
import static dev.matricula.payments.domain.Sales.day;
import static dev.matricula.payments.domain.Sales.inParts;
import static dev.matricula.payments.domain.Sales.invoiceFor;
import static dev.matricula.payments.domain.Sales.moveOf;
import static dev.matricula.payments.domain.Sales.orderInvoice;
import static dev.matricula.payments.domain.Sales.part;
import static dev.matricula.payments.domain.Sales.plan;
import static dev.matricula.payments.domain.Sales.planInvoice;
import static dev.matricula.payments.domain.Sales.releaseLeaving;
import static dev.matricula.payments.domain.Sales.waiverOf;
import static dev.matricula.payments.domain.Steps.attemptOf;
import static dev.matricula.payments.domain.Steps.cancellation;
import static dev.matricula.payments.domain.Steps.chargebackOf;
import static dev.matricula.payments.domain.Steps.invoiceOf;
import static dev.matricula.payments.domain.Steps.paymentOf;
import static dev.matricula.payments.domain.Steps.refundIs;
import static dev.matricula.payments.domain.Steps.staffRefundOf;
import static dev.matricula.payments.domain.Steps.theDeadline;
import static dev.matricula.payments.domain.Steps.transferOf;
import static dev.matricula.payments.domain.Steps.voidingOf;
import static dev.matricula.payments.ledger.Change.invoicePaid;
import static dev.matricula.payments.ledger.Change.invoiceUpdated;
import static dev.matricula.payments.ledger.Change.paymentReceived;
import static dev.matricula.payments.ledger.Change.refundRequested;
import static dev.matricula.payments.ledger.Scenario.given;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.NextInstalment;
import dev.matricula.payments.ledger.Scenario;
import dev.matricula.payments.ledger.Scenario.Step;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Surcharges, credit and released seats. */
class RevisionsTest {
  private static final Step SURCHARGE_OF_50 =
      invoiceFor(inParts("confirmed", part(0, PRICE), part(12, eur(50))));

  private final Scenario paidSeat = given(invoiceOf(PRICE), paymentOf(PRICE));
  private final Scenario securedPlan = given(planInvoice(), paymentOf(eur(100)));
  private final Scenario ordered = given(orderInvoice());
  private final Scenario paidOrder = ordered.and(paymentOf(eur(600)));
  private final Scenario onAccount = ordered.and(creditUntil(day(30)));

  @Test
  void aSurchargeIsOneMorePartOfAPaidInvoiceAndTheSeatStays() {
    paidSeat
        .when(SURCHARGE_OF_50)
        .then(invoiceUpdated())
        .andThePartsAre("paid open")
        .andNextIs(2, eur(50))
        .andAccessLastsUntil(day(19));
  }

  @Test
  void payingItPaysTheInvoiceAgain() {
    paidSeat
        .and(SURCHARGE_OF_50)
        .when(paymentOf("more", eur(50)))
        .then(paymentReceived(eur(50)), invoicePaid());
  }

  @Test
  void aSurchargeDoesNotTakeBackAnEarlierDiscount() {
    paidSeat.and(staffRefundOf(eur(30))).when(SURCHARGE_OF_50).andDue(eur(50));
  }

  @ParameterizedTest
  @CsvSource({"12, 4, 50", "40, 2, 100"})
  void aSurchargeTakesItsPlaceInAPlanByItsDate(long day, int next, long due) {
    securedPlan
        .when(invoiceFor(plan("confirmed", part(day, eur(50)))))
        .andDue(eur(250))
        .andNextIs(next, eur(due));
  }

  @Test
  void aSurchargeUndoesNothingThatStaffHaveMovedOrWaived() {
    securedPlan
        .and(moveOf(2, day(45)), waiverOf(3))
        .when(invoiceFor(plan("confirmed", part(50, eur(50)))))
        .andThePartsAre("paid open waived open")
        .andAccessLastsUntil(day(52));
  }

  @Test
  void aRefundThatIsBoundToFailIsNotAddedToASurcharge() {
    paidSeat
        .and(paymentOf("spare", eur(200)), chargebackOf("spare", eur(200)))
        .when(SURCHARGE_OF_50)
        .andDue(eur(50))
        .andThePartsAre("paid open");
  }

  @Test
  void theSeatStaysWhenThatRefundFails() {
    paidSeat
        .and(paymentOf("spare", eur(200)), chargebackOf("spare", eur(200)), SURCHARGE_OF_50)
        .when(refundIs(1, Refund.Status.FAILED))
        .andNextIs(2, eur(50));
  }

  @Test
  void twoSurchargesThatAreHeardAtOnceAreAskedForByDate() {
    given()
        .when(invoiceFor(inParts("confirmed", part(0, eur(0)), part(9, eur(50)), part(5, eur(30)))))
        .andNextIs(3, eur(30));
  }

  @Test
  void aClosedInvoiceTakesNoSurcharge() {
    paidSeat.and(cancellation()).when(SURCHARGE_OF_50).thenNothingChanges();
  }

  @Test
  void creditSecuresTheSeatsUnpaidAndNeverSuspends() {
    Ledger ledger = ordered.when(creditUntil(day(30))).then(invoiceUpdated()).after();
    assertThat(ledger.verdict()).isEqualTo(InvoiceStatus.PAID);
    assertThat(ledger.nextInstalment())
        .contains(new NextInstalment(1, day(30), eur(600), null, false));
  }

  @Test
  void anOrderOnAccountNeverExpiresAndCanBePaidLate() {
    onAccount.when(theDeadline()).thenNothingChanges();
    assertThat(onAccount.ledger().payable(Portion.NEXT, day(99))).contains(eur(600));
  }

  @Test
  void aFailedAttemptToPayDoesNotEndAnOrderOnAccount() {
    onAccount.when(attemptOf("first", eur(600), Payment.Status.FAILED)).then();
  }

  @Test
  void voidingWhatPaidAnOrderOnAccountLeavesItOnAccount() {
    onAccount.and(transferOf("T1", eur(600))).when(voidingOf("T1")).andNextIs(1, eur(600));
  }

  @Test
  void releasingSeatsLowersWhatIsDue() {
    ordered.when(releaseLeaving(2, eur(400))).then(invoiceUpdated()).andDue(eur(400));
  }

  @Test
  void whatWasPaidMayCoverTheSeatsThatAreLeft() {
    onAccount
        .and(paymentOf(eur(450)))
        .when(releaseLeaving(2, eur(400)))
        .then(invoicePaid(), refundRequested(eur(50), SEATS_RELEASED));
  }

  @Test
  void releasingPaidSeatsRefundsWhatTheTotalFellBy() {
    paidOrder
        .when(releaseLeaving(2, eur(450)))
        .then(invoiceUpdated(), refundRequested(eur(150), SEATS_RELEASED))
        .andNothingWaitsForStaff();
  }

  @Test
  void seatsCanBeReleasedWithNoRefund() {
    assertThat(paidOrder.when(releaseLeaving(2, eur(600))).then().after().invoice().order().seats())
        .isEqualTo(2);
  }

  @Test
  void aLaterOverpaymentIsNotPutDownToTheRelease() {
    ordered
        .and(releaseLeaving(2, eur(400)))
        .when(paymentOf(eur(600)))
        .then(paymentReceived(eur(600)), invoicePaid(), refundRequested(eur(200), EXCESS));
  }

  @Test
  void aReleaseRefundsNoMoreThanIsLeftAndStaffAreTold() {
    paidOrder
        .and(staffRefundOf(eur(500)), refundIs(1, Refund.Status.SUCCEEDED))
        .when(releaseLeaving(2, eur(400)))
        .andOwed(eur(100))
        .andStaffMustDecide(REFUND_FELL_SHORT, eur(100));
  }
}
