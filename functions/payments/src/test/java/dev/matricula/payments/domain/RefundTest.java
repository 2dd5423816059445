package dev.matricula.payments.domain;

import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.payments.LedgerFacts.RefundCause.STAFF;
import static dev.matricula.contracts.payments.LedgerSummary.Decision.Cause.OVERDRAWN;
import static dev.matricula.payments.domain.Steps.chargebackOf;
import static dev.matricula.payments.domain.Steps.dashboardRefundOf;
import static dev.matricula.payments.domain.Steps.invoiceOf;
import static dev.matricula.payments.domain.Steps.paymentOf;
import static dev.matricula.payments.domain.Steps.refundIs;
import static dev.matricula.payments.domain.Steps.refusalOfRefund;
import static dev.matricula.payments.domain.Steps.reportOf;
import static dev.matricula.payments.domain.Steps.retryOfRefund;
import static dev.matricula.payments.domain.Steps.settlingOfRefund;
import static dev.matricula.payments.domain.Steps.staffRefundOf;
import static dev.matricula.payments.domain.Steps.transferOf;
import static dev.matricula.payments.ledger.Change.invoiceUpdated;
import static dev.matricula.payments.ledger.Change.paymentRefunded;
import static dev.matricula.payments.ledger.Change.refundFailed;
import static dev.matricula.payments.ledger.Change.refundRequested;
import static dev.matricula.payments.ledger.Scenario.given;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.payments.ledger.Scenario;
import dev.matricula.payments.ledger.Scenario.Step;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A refund that the ledger has decided on, until it arrives. */
class RefundTest {
  private final Scenario requested =
      given(invoiceOf(eur(200)), paymentOf(eur(200)), staffRefundOf(eur(50)));
  private final Scenario failed = requested.and(refundIs(1, Refund.Status.FAILED));
  private final Scenario succeeded = requested.and(refundIs(1, Refund.Status.SUCCEEDED));
  private final Scenario manual = given(invoiceOf(eur(200)), transferOf("T1", eur(250)));

  @Test
  void itWaitsToBeSentUntilTheProviderHasIt() {
    assertThat(first(requested).awaitsSending()).isTrue();
    assertThat(first(requested.and(refundIs(1, Refund.Status.PENDING))).awaitsSending()).isFalse();
    assertThat(first(manual).awaitsSending()).isFalse();
  }

  @Test
  void itIsOwedUntilItSucceeds() {
    requested.when(refundIs(1, Refund.Status.PENDING)).then().andOwed(eur(50));
    requested
        .when(refundIs(1, Refund.Status.SUCCEEDED))
        .then(invoiceUpdated(), paymentRefunded(eur(50)))
        .andOwed(eur(0));
  }

  @Test
  void itMayFailAfterItHasSucceededAndIsThenOwedAgain() {
    succeeded
        .when(refundIs(1, Refund.Status.FAILED))
        .then(invoiceUpdated(), refundFailed(eur(50)))
        .andOwed(eur(50));
  }

  @Test
  void aLateReportUndoesNothing() {
    succeeded.when(refundIs(1, Refund.Status.PENDING)).thenNothingChanges();
    failed.when(refundIs(1, Refund.Status.SUCCEEDED)).thenNothingChanges();
  }

  @Test
  void aRefusalDoesNotCountOnceTheProviderHasTheRefund() {
    succeeded.when(refusalOfRefund(1)).thenNothingChanges();
  }

  @Test
  void theProvidersWordThatItHasTheRefundOverrulesARefusal() {
    requested
        .and(refusalOfRefund(1))
        .when(refundIs(1, Refund.Status.SUCCEEDED))
        .then(invoiceUpdated(), paymentRefunded(eur(50)));
  }

  @Test
  void aRefundThatWasGivenUpCountsOnlyIfItWentOutAllTheSame() {
    Scenario givenUp = requested.and(refusalOfRefund(1), chargebackOf(eur(200)));
    givenUp.when(refundIs(1, Refund.Status.FAILED)).thenNothingChanges();
    givenUp
        .when(refundIs(1, Refund.Status.SUCCEEDED))
        .then(invoiceUpdated(), paymentRefunded(eur(50)))
        .andStaffMustDecide(OVERDRAWN, eur(50));
  }

  @ParameterizedTest
  @CsvSource({"SUCCEEDED, 50", "FAILED, 20"})
  void aRefundThatHadShrunkTakesTheProvidersAmountUnlessItFailed(Refund.Status status, int euros) {
    Scenario shrunk = requested.and(refusalOfRefund(1), dashboardRefundOf(eur(30)));
    Step late = reportOf(ProviderReport.of(first(requested).report("re_1", status)));
    assertThat(first(shrunk.and(late)).amount()).isEqualTo(eur(euros));
  }

  @Test
  void itCountsOnceThoughItIsReportedWithoutOurReference() {
    Refund sent = first(succeeded);
    succeeded
        .when(dashboardRefundOf(sent.providerId(), eur(50), Refund.Status.SUCCEEDED))
        .thenNothingChanges();
  }

  @Test
  void staffMayRetryOnlyAFailedRefund() {
    failed.when(retryOfRefund(1)).then(invoiceUpdated(), refundRequested(eur(50), STAFF));
    requested.when(retryOfRefund(1)).thenRefused("not_failed");
    manual.when(retryOfRefund(1)).thenRefused("not_failed");
  }

  @Test
  void aRetryIsANewAttemptThatReportsOfTheOldOneDoNotTouch() {
    Scenario retried = failed.and(retryOfRefund(1));
    assertThat(first(retried).reference()).isEqualTo("enr_1_r1-2");
    retried
        .when(reportOf(ProviderReport.of(first(failed).report("re_old", Refund.Status.FAILED))))
        .thenNothingChanges();
  }

  @Test
  void staffSettleAManualOrFailedRefundByBank() {
    manual.when(settlingOfRefund(1, "OUT-9")).then(invoiceUpdated(), paymentRefunded(eur(50)));
    failed.when(settlingOfRefund(1, null)).then(invoiceUpdated(), paymentRefunded(eur(50)));
  }

  @Test
  void aRefundThatIsWithTheProviderOrPaidByItCannotBeSettled() {
    requested.when(settlingOfRefund(1, null)).thenRefused("not_settleable");
    succeeded.when(settlingOfRefund(1, null)).thenRefused("already_refunded");
  }

  @Test
  void settlingAgainChangesNothingUnlessItNamesAnotherTransfer() {
    Scenario settled = manual.and(settlingOfRefund(1, "OUT-9"));
    settled.when(settlingOfRefund(1, "OUT-9")).thenNothingChanges();
    settled.when(settlingOfRefund(1, null)).thenNothingChanges();
    settled.when(settlingOfRefund(1, "OUT-10")).thenRefused("already_refunded");
  }

  @Test
  void itGoesBackTheWayThatItCameUnlessStaffSendIt() {
    assertThat(Stream.of(requested, succeeded, manual, failed.and(settlingOfRefund(1, null))))
        .map(each -> first(each).provider())
        .containsExactly("stripe", "stripe", "bank", "bank");
  }

  private static Refund first(Scenario scenario) {
    return scenario.ledger().refund("enr_1_r1");
  }
}
