package dev.matricula.payments.domain;

import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.payments.LedgerFacts.RefundCause.PROVIDER;
import static dev.matricula.contracts.payments.LedgerSummary.Decision.Cause.TOO_MANY_REFUNDS;
import static dev.matricula.payments.domain.Steps.card;
import static dev.matricula.payments.domain.Steps.chargebackOf;
import static dev.matricula.payments.domain.Steps.dashboardRefundOf;
import static dev.matricula.payments.domain.Steps.invoiceOf;
import static dev.matricula.payments.domain.Steps.paymentOf;
import static dev.matricula.payments.domain.Steps.refundIs;
import static dev.matricula.payments.domain.Steps.reportOf;
import static dev.matricula.payments.domain.Steps.retryOfRefund;
import static dev.matricula.payments.domain.Steps.staffRefundOf;
import static dev.matricula.payments.domain.Steps.times;
import static dev.matricula.payments.ledger.Change.invoiceUncovered;
import static dev.matricula.payments.ledger.Change.invoiceUpdated;
import static dev.matricula.payments.ledger.Change.paymentRefunded;
import static dev.matricula.payments.ledger.Change.refundCancelled;
import static dev.matricula.payments.ledger.Change.refundFailed;
import static dev.matricula.payments.ledger.Change.refundRequested;
import static dev.matricula.payments.ledger.Scenario.given;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.payments.ledger.Scenario;
import dev.matricula.payments.ledger.Scenario.Step;
import org.junit.jupiter.api.Test;

/** Refunds that staff make at the provider, and that the ledger only hears of. */
class DashboardRefundTest {
  private final Scenario paid = given(invoiceOf(eur(200)), paymentOf(eur(200)));
  private final Scenario oursFailed =
      paid.and(staffRefundOf(eur(50)), refundIs(1, Refund.Status.FAILED));

  @Test
  void aPartKeepsTheSeat() {
    paid.when(dashboardRefundOf(eur(199))).then(invoiceUpdated(), paymentRefunded(eur(199)));
  }

  @Test
  void allOfItEndsTheEnrollment() {
    paid.when(dashboardRefundOf(eur(200))).then(invoiceUncovered(), paymentRefunded(eur(200)));
  }

  @Test
  void aPartKeepsTheSeatThoughASpareWasChargedBack() {
    paid.and(
            paymentOf("spare", eur(30)),
            refundIs(1, Refund.Status.FAILED),
            chargebackOf("spare", eur(30)))
        .when(dashboardRefundOf(eur(20)))
        .then(invoiceUpdated(), paymentRefunded(eur(20)));
  }

  @Test
  void oneThatFailedKeepsTheSeatAndIsOwed() {
    paid.when(dashboardRefundOf("theirs", eur(200), Refund.Status.FAILED))
        .then(invoiceUpdated(), refundFailed(eur(200)));
  }

  @Test
  void itIsFollowedByTheProvidersIdAndCountsOnce() {
    Scenario begun = paid.and(dashboardRefundOf("theirs", eur(50), Refund.Status.PENDING));
    begun
        .when(dashboardRefundOf(eur(50)))
        .then(invoiceUpdated(), paymentRefunded(eur(50)))
        .andOwed(eur(0));
    begun
        .when(dashboardRefundOf("another", eur(20), Refund.Status.PENDING))
        .then(invoiceUpdated(), refundRequested(eur(20), PROVIDER))
        .andOwed(eur(70));
  }

  @Test
  void onceStaffHaveRetriedItItsOldFailureIsOfNoAccount() {
    Step failure = dashboardRefundOf("theirs", eur(50), Refund.Status.FAILED);
    paid.and(failure, retryOfRefund(1)).when(failure).thenNothingChanges();
  }

  @Test
  void itTakesThePlaceOfAFailedRefund() {
    oursFailed
        .when(dashboardRefundOf(eur(50)))
        .then(invoiceUpdated(), refundCancelled(eur(50)), paymentRefunded(eur(50)));
  }

  @Test
  void itLessensFailedRefundsByItsAmountAndNoMore() {
    oursFailed
        .and(
            staffRefundOf(eur(40)),
            refundIs(2, Refund.Status.FAILED),
            staffRefundOf(eur(5)),
            refundIs(3, Refund.Status.FAILED))
        .when(dashboardRefundOf(eur(60)))
        .then(invoiceUpdated(), refundCancelled(eur(50)), paymentRefunded(eur(60)))
        .andOwed(eur(35));
  }

  @Test
  void itLessensNoRefundThatIsPendingOrOfAnotherPayment() {
    given(invoiceOf(eur(200)), paymentOf(eur(150)), paymentOf("second", eur(50)))
        .and(staffRefundOf(eur(60)), refundIs(1, Refund.Status.FAILED))
        .when(dashboardRefundOf(eur(20)))
        .then(invoiceUpdated(), paymentRefunded(eur(20)))
        .andOwed(eur(60));
  }

  @Test
  void oneThatFailedLessensNothing() {
    oursFailed
        .when(dashboardRefundOf("theirs", eur(20), Refund.Status.FAILED))
        .then(invoiceUpdated(), refundFailed(eur(20)))
        .andOwed(eur(70));
  }

  @Test
  void itFindsTheFailureThatItMakesUpForInTheSameListing() {
    Scenario sent = paid.and(staffRefundOf(eur(50)));
    ProviderReport listing =
        ProviderReport.of(
                new Refund.Report(card("first"), "theirs", null, eur(50), Refund.Status.SUCCEEDED))
            .plus(
                ProviderReport.of(
                    sent.ledger().refund("enr_1_r1").report("ours", Refund.Status.FAILED)));
    sent.when(reportOf(listing))
        .then(invoiceUpdated(), refundCancelled(eur(50)), paymentRefunded(eur(50)));
  }

  @Test
  void beyond150RefundsItIsLeftToStaff() {
    Scenario full =
        paid.and(times(150, n -> dashboardRefundOf("re_" + n, eur(1), Refund.Status.SUCCEEDED)));
    assertThat(full.ledger().decisions()).isEmpty();
    full.when(dashboardRefundOf(eur(7)))
        .then(invoiceUpdated())
        .andStaffMustDecide(TOO_MANY_REFUNDS, eur(7));
  }
}
