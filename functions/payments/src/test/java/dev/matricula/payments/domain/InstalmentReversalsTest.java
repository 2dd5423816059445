package dev.matricula.payments.domain;

import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.payments.LedgerFacts.RefundCause.STAFF;
import static dev.matricula.contracts.payments.LedgerSummary.Decision.Cause.CHARGEBACK;
import static dev.matricula.payments.domain.Sales.day;
import static dev.matricula.payments.domain.Sales.moveOf;
import static dev.matricula.payments.domain.Sales.planInvoice;
import static dev.matricula.payments.domain.Sales.waiverOf;
import static dev.matricula.payments.domain.Steps.card;
import static dev.matricula.payments.domain.Steps.chargebackOf;
import static dev.matricula.payments.domain.Steps.dashboardRefundOf;
import static dev.matricula.payments.domain.Steps.paid;
import static dev.matricula.payments.domain.Steps.paymentOf;
import static dev.matricula.payments.domain.Steps.refundIs;
import static dev.matricula.payments.domain.Steps.refusalOfRefund;
import static dev.matricula.payments.domain.Steps.reportOf;
import static dev.matricula.payments.domain.Steps.staffRefundOf;
import static dev.matricula.payments.domain.Steps.transferOf;
import static dev.matricula.payments.domain.Steps.voidingOf;
import static dev.matricula.payments.ledger.Change.invoicePaid;
import static dev.matricula.payments.ledger.Change.invoiceUncovered;
import static dev.matricula.payments.ledger.Change.invoiceUpdated;
import static dev.matricula.payments.ledger.Change.paymentChargedBack;
import static dev.matricula.payments.ledger.Change.paymentReceived;
import static dev.matricula.payments.ledger.Change.paymentRefunded;
import static dev.matricula.payments.ledger.Change.paymentVoided;
import static dev.matricula.payments.ledger.Change.refundRequested;
import static dev.matricula.payments.ledger.Scenario.given;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.payments.ledger.Scenario;
import org.junit.jupiter.api.Test;

/** Money that leaves a plan again. */
class InstalmentReversalsTest {
  private final Scenario held = given(planInvoice());
  private final Scenario secured = held.and(paymentOf(eur(100)));
  private final Scenario byBank = held.and(transferOf("T1", eur(100)));

  @Test
  void aRefundByStaffIsADiscountAndIsNotAskedForAgain() {
    secured
        .when(staffRefundOf(eur(30)))
        .then(invoiceUpdated(), refundRequested(eur(30), STAFF))
        .andDue(eur(200))
        .andNextIs(2, eur(100));
  }

  @Test
  void soIsARefundAtTheProviderHoweverOftenItIsReported() {
    secured.and(dashboardRefundOf(eur(30))).when(dashboardRefundOf(eur(30))).andDue(eur(200));
  }

  @Test
  void aDiscountThatFailedAndIsRedoneAtTheProviderCountsOnce() {
    secured
        .and(staffRefundOf(eur(30)), refusalOfRefund(1))
        .when(dashboardRefundOf(eur(30)))
        .andDue(eur(200));
  }

  @Test
  void soDoesOneThatIsRedoneInPartBeforeItFails() {
    held.and(paymentOf("earlier", eur(100)), paymentOf(eur(100)), staffRefundOf(eur(100)))
        .and(dashboardRefundOf(eur(30)))
        .when(refusalOfRefund(1))
        .andDue(eur(100));
  }

  @Test
  void aSpareThatIsHeardTogetherWithItsChargebackIsNoDiscount() {
    ProviderReport all =
        ProviderReport.of(paid("rest", eur(200)))
            .plus(ProviderReport.of(paid("spare", eur(200))))
            .plus(ProviderReport.of(new Chargeback(card("spare"), "dispute", eur(200), false)));
    assertThat(secured.when(reportOf(all)).andOwed(eur(0)).after().keptForSeat()).isEqualTo(30_000);
  }

  @Test
  void theRestPaysADiscountedPlan() {
    secured
        .and(staffRefundOf(eur(30)))
        .when(paymentOf("rest", eur(200)))
        .then(paymentReceived(eur(200)), invoicePaid());
  }

  @Test
  void aRefundBeforeTheSeatIsSecuredIsNoDiscount() {
    held.and(paymentOf(eur(60))).when(staffRefundOf(eur(30))).andDue(eur(270));
  }

  @Test
  void staffCanRefundAllThatWasPaidAndLeaveTheSeat() {
    secured
        .and(staffRefundOf(eur(100)))
        .when(refundIs(1, Refund.Status.SUCCEEDED))
        .andNextIs(2, eur(100));
  }

  @Test
  void refundingAllThatWasPaidAtTheProviderEndsTheSeat() {
    secured.when(dashboardRefundOf(eur(100))).then(invoiceUncovered(), paymentRefunded(eur(100)));
  }

  @Test
  void aChargebackOfAnyPartEndsTheSeatAndLeavesTheRestToStaff() {
    secured
        .and(paymentOf("second", eur(100)))
        .when(chargebackOf("second", eur(100)))
        .then(paymentChargedBack(eur(100)), invoiceUncovered())
        .andThePartsAre("paid waived waived")
        .andStaffMustDecide(CHARGEBACK, eur(100));
  }

  @Test
  void aFirstPartAndItsChargebackThatAreHeardTogetherEndTheSeatToo() {
    Chargeback chargeback = new Chargeback(card("first"), "dispute", eur(100), false);
    ProviderReport both =
        ProviderReport.of(paid("first", eur(100))).plus(ProviderReport.of(chargeback));
    held.when(reportOf(both))
        .then(paymentReceived(eur(100)), paymentChargedBack(eur(100)), invoiceUncovered());
  }

  @Test
  void aChargebackOfWhatNeverSecuredTheSeatLeavesItHeld() {
    held.and(paymentOf(eur(60)))
        .when(chargebackOf(eur(60)))
        .andDue(eur(300))
        .andTheSeatDependsOnTheDeadline();
  }

  @Test
  void voidingTheFirstPartPutsTheSeatBackOnADeadline() {
    Ledger reopened =
        byBank
            .when(voidingOf("T1").at(day(10)))
            .andTheSeatDependsOnTheDeadline()
            .andTheDeadlineIs(day(11))
            .after();
    assertThat(reopened.reopenings()).isOne();
  }

  @Test
  void voidingALaterPartLeavesTheSeatAndGivesANewGracePeriod() {
    Ledger voided =
        byBank
            .and(transferOf("T2", eur(100)))
            .when(voidingOf("T2").at(day(50)))
            .then(paymentVoided(eur(100)), invoiceUpdated())
            .andNextIs(2, eur(100))
            .andAccessLastsUntil(day(57))
            .after();
    assertThat(voided.reopenings()).isZero();
  }

  @Test
  void soDoesVoidingTheTransferThatPaidItOff() {
    byBank
        .and(transferOf("T2", eur(200)))
        .when(voidingOf("T2").at(day(70)))
        .andDue(eur(200))
        .andAccessLastsUntil(day(77));
  }

  @Test
  void aVoidGivesNoNewGraceToSomeoneWhoseGraceHasEnded() {
    byBank
        .and(transferOf("T2", eur(10)))
        .when(voidingOf("T2").at(day(50)))
        .andAccessLastsUntil(day(39));
  }

  @Test
  void aVoidDoesNotBringBackAPartThatWasWaived() {
    byBank
        .and(waiverOf(3), transferOf("T2", eur(100)))
        .when(voidingOf("T2"))
        .andDue(eur(100))
        .andThePartsAre("paid open waived");
  }

  @Test
  void aRefundThatTriedToUndoAMistypedTransferIsNoDiscount() {
    byBank
        .and(waiverOf(3), transferOf("T2", eur(50)), staffRefundOf(eur(50)))
        .when(voidingOf("T2"))
        .andDue(eur(100));
  }

  @Test
  void partsThatAVoidMakesUnpaidAreAskedForByDate() {
    byBank
        .and(transferOf("T2", eur(100)), moveOf(3, day(20)))
        .when(voidingOf("T2"))
        .andNextIs(3, eur(100));
  }
}
