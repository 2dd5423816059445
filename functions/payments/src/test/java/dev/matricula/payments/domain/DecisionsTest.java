package dev.matricula.payments.domain;

import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.payments.LedgerFacts.RefundCause.LATE_PAYMENT;
import static dev.matricula.contracts.payments.LedgerFacts.RefundCause.STAFF;
import static dev.matricula.contracts.payments.LedgerSummary.Decision.Cause.CHARGEBACK;
import static dev.matricula.contracts.payments.LedgerSummary.Decision.Cause.DISPUTE_WON;
import static dev.matricula.contracts.payments.LedgerSummary.Decision.Cause.OVERDRAWN;
import static dev.matricula.payments.domain.Steps.byStaff;
import static dev.matricula.payments.domain.Steps.cancellation;
import static dev.matricula.payments.domain.Steps.chargebackOf;
import static dev.matricula.payments.domain.Steps.disputeWonOver;
import static dev.matricula.payments.domain.Steps.invoiceOf;
import static dev.matricula.payments.domain.Steps.paymentOf;
import static dev.matricula.payments.domain.Steps.refundIs;
import static dev.matricula.payments.domain.Steps.staffRefundOf;
import static dev.matricula.payments.domain.Steps.usd;
import static dev.matricula.payments.ledger.Change.invoiceUpdated;
import static dev.matricula.payments.ledger.Change.paymentChargedBack;
import static dev.matricula.payments.ledger.Change.paymentReceived;
import static dev.matricula.payments.ledger.Change.paymentReinstated;
import static dev.matricula.payments.ledger.Change.refundRequested;
import static dev.matricula.payments.ledger.Scenario.given;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.payments.LedgerSummary.Decision;
import dev.matricula.payments.ledger.Scenario;
import dev.matricula.payments.ledger.Scenario.Step;
import org.junit.jupiter.api.Test;

/** Where no rule says whose money it is, the school holds it until staff decide. */
class DecisionsTest {
  private static final Step KEEP = byStaff(Corrections::keep);

  private final Scenario paid = given(invoiceOf(eur(200)), paymentOf(eur(200)));
  private final Scenario disputed = paid.and(chargebackOf(eur(50)));
  private final Scenario overdrawn =
      paid.and(cancellation(), refundIs(1, Refund.Status.SUCCEEDED), chargebackOf(eur(50)));

  @Test
  void theCancellationThatFollowsAChargebackRefundsNothing() {
    disputed.when(cancellation()).thenNothingChanges();
  }

  @Test
  void staffMayRefundAPartAndTheRestStillWaits() {
    disputed
        .when(staffRefundOf(eur(40)))
        .then(invoiceUpdated(), refundRequested(eur(40), STAFF))
        .andStaffMustDecide(CHARGEBACK, eur(110));
  }

  @Test
  void refundingAllOfItClosesTheDecision() {
    disputed
        .when(staffRefundOf(eur(150)))
        .then(invoiceUpdated(), refundRequested(eur(150), STAFF))
        .andNothingWaitsForStaff();
  }

  @Test
  void whatStaffKeepStaysThoughALatePaymentGoesBack() {
    disputed
        .and(KEEP)
        .when(paymentOf("late", eur(10)))
        .then(paymentReceived(eur(10)), invoiceUpdated(), refundRequested(eur(10), LATE_PAYMENT))
        .andNothingWaitsForStaff();
  }

  @Test
  void aWonDisputeJoinsWhatWaitsAndBringsNoSeatBack() {
    disputed
        .when(disputeWonOver(eur(50)))
        .then(paymentReinstated(eur(50)), invoiceUpdated())
        .andStaffMustDecide(DISPUTE_WON, eur(200));
  }

  @Test
  void whatStaffHaveKeptIsNotPutToThemAgain() {
    disputed
        .and(KEEP)
        .when(disputeWonOver(eur(50)))
        .then(paymentReinstated(eur(50)), invoiceUpdated())
        .andStaffMustDecide(DISPUTE_WON, eur(50));
  }

  @Test
  void aRefundIsTakenFirstFromWhatStillWaits() {
    disputed
        .and(KEEP, disputeWonOver(eur(50)))
        .when(staffRefundOf(eur(20)))
        .then(invoiceUpdated(), refundRequested(eur(20), STAFF))
        .andStaffMustDecide(DISPUTE_WON, eur(30));
  }

  @Test
  void aWonDisputeCountsTowardsAnInvoiceThatIsStillOpen() {
    given(invoiceOf(eur(200)), paymentOf(eur(50)), chargebackOf(eur(50)))
        .when(disputeWonOver(eur(50)))
        .then(paymentReinstated(eur(50)), invoiceUpdated())
        .andDue(eur(150))
        .andNothingWaitsForStaff();
  }

  @Test
  void aDisputeIsWonForGood() {
    disputed.and(disputeWonOver(eur(50))).when(chargebackOf(eur(50))).thenNothingChanges();
  }

  @Test
  void aDisputeThatIsFirstHeardOfAsWonMovesNoMoney() {
    paid.when(disputeWonOver(eur(50))).then().andNothingWaitsForStaff();
  }

  @Test
  void onlyTheDisputeThatWasWonComesBackInItsOwnCurrency() {
    paid.and(
            paymentOf("dollars", usd(5)),
            paymentOf("spare", eur(30)),
            chargebackOf("spare", eur(30)),
            chargebackOf(eur(200)))
        .when(disputeWonOver(eur(200)))
        .then(paymentReinstated(eur(200)), invoiceUpdated())
        .andStaffMustDecide(DISPUTE_WON, eur(200));
  }

  @Test
  void unmatchedMoneyThatIsWonBackIsUnmatchedAgain() {
    given(paymentOf(eur(200)), chargebackOf(eur(200)))
        .when(disputeWonOver(eur(200)))
        .then(paymentReinstated(eur(200)), invoiceUpdated())
        .andNothingWaitsForStaff();
  }

  @Test
  void staffAreToldOfAChargebackOfMoneyThatWasRefunded() {
    assertThat(overdrawn.ledger().decisions()).containsExactly(new Decision(OVERDRAWN, eur(50)));
  }

  @Test
  void anOverdraftThatStaffHaveSeenIsListedAgainOnlyIfItGrows() {
    overdrawn.and(KEEP).when(chargebackOf(eur(50))).thenNothingChanges();
    overdrawn
        .and(KEEP)
        .when(chargebackOf(eur(80)))
        .then(paymentChargedBack(eur(30)), invoiceUpdated())
        .andStaffMustDecide(OVERDRAWN, eur(80));
  }

  @Test
  void winningThatDisputeEndsTheOverdraft() {
    overdrawn
        .when(disputeWonOver(eur(50)))
        .then(paymentReinstated(eur(50)), invoiceUpdated())
        .andNothingWaitsForStaff();
  }

  @Test
  void aDecisionInOneCurrencyLeavesThatInAnother() {
    Ledger ledger =
        disputed
            .and(
                paymentOf("dollars", usd(5)),
                refundIs(1, Refund.Status.SUCCEEDED),
                chargebackOf("dollars", usd(5)),
                disputeWonOver(eur(50)))
            .ledger();
    assertThat(ledger.decisions())
        .containsExactlyInAnyOrder(
            new Decision(OVERDRAWN, usd(5)), new Decision(DISPUTE_WON, eur(200)));
  }
}
