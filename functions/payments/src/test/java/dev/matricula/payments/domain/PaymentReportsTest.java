package dev.matricula.payments.domain;

import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.payments.domain.Steps.attemptOf;
import static dev.matricula.payments.domain.Steps.card;
import static dev.matricula.payments.domain.Steps.debitOf;
import static dev.matricula.payments.domain.Steps.invoiceOf;
import static dev.matricula.payments.domain.Steps.paymentOf;
import static dev.matricula.payments.domain.Steps.times;
import static dev.matricula.payments.domain.Steps.usd;
import static dev.matricula.payments.ledger.Change.invoicePaid;
import static dev.matricula.payments.ledger.Change.invoiceUpdated;
import static dev.matricula.payments.ledger.Change.paymentReceived;
import static dev.matricula.payments.ledger.Scenario.given;
import static dev.matricula.shared.testkit.TestPlatform.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.payments.ledger.Scenario;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Providers report a payment any number of times, and in any order. */
class PaymentReportsTest {
  private final Scenario open = given(invoiceOf(eur(200)));

  @Test
  void aFailedAttemptChangesNothingThatIsDue() {
    open.when(attemptOf("declined", eur(200), Payment.Status.FAILED)).then().andDue(eur(200));
  }

  @ParameterizedTest
  @EnumSource(names = {"PENDING", "AUTHORIZED"})
  void aPaymentOnItsWayIsNoMoneyButNoMoreIsAskedFor(Payment.Status status) {
    Ledger ledger =
        open.and(paymentOf(eur(50)))
            .when(attemptOf("debit", eur(150), status))
            .then(invoiceUpdated())
            .andDue(eur(150))
            .after();
    assertThat(ledger.isProcessing()).isTrue();
    assertThat(ledger.payable(Portion.NEXT, START)).isEmpty();
  }

  @Test
  void whatIsOnItsWayMustCoverWhatIsDueInTheInvoicesCurrency() {
    assertThat(open.and(debitOf(eur(199))).ledger().isProcessing()).isFalse();
    assertThat(open.and(debitOf(usd(200))).ledger().isProcessing()).isFalse();
  }

  @ParameterizedTest
  @EnumSource
  void noLaterReportUndoesOrRepeatsAPayment(Payment.Status status) {
    open.and(paymentOf(eur(100)), paymentOf("second", eur(100)))
        .when(attemptOf("first", eur(100), status))
        .thenNothingChanges();
  }

  @Test
  void aPaymentThatWasDeclinedMayStillSucceed() {
    open.and(attemptOf("first", eur(200), Payment.Status.FAILED))
        .when(paymentOf(eur(200)))
        .then(paymentReceived(eur(200)), invoicePaid());
  }

  @Test
  void ofTwoAmountsForOnePaymentTheLargerStands() {
    Scenario understated = open.and(paymentOf(eur(50)));
    understated.when(paymentOf(eur(200))).then(paymentReceived(eur(150)), invoicePaid());
    understated.when(paymentOf(eur(20))).thenNothingChanges();
    understated.when(paymentOf(usd(200))).thenNothingChanges();
  }

  @Test
  void aLateWebhookCannotPutAFailedPaymentOnItsWayAgain() {
    open.and(attemptOf("debit", eur(200), Payment.Status.FAILED))
        .when(debitOf(eur(200)))
        .thenNothingChanges();
  }

  @ParameterizedTest
  @CsvSource({
    "FAILED, debit, PENDING, PENDING",
    "FAILED, other, PENDING, FAILED",
    "FAILED, debit, SUCCEEDED, FAILED",
    "SUCCEEDED, debit, PENDING, SUCCEEDED"
  })
  void aListingCanPutAFailedPaymentOnItsWayAgainAndDoesNoMore(
      Payment.Status known, String id, Payment.Status listed, Payment.Status then) {
    Ledger ledger = open.and(attemptOf("debit", eur(200), known)).ledger();
    assertThat(
            ledger
                .stillOnTheirWay(List.of(Payment.of(card(id), listed, eur(200))))
                .movements()
                .payments())
        .map(Payment::status)
        .containsExactly(then);
  }

  @Test
  void beyondTwentyPaymentsFailedAttemptsAreNotKept() {
    Ledger ledger =
        open.and(times(21, n -> attemptOf("try" + n, eur(200), Payment.Status.FAILED))).ledger();
    assertThat(ledger.movements().payments()).hasSize(20);
  }

  @Test
  void aFullLedgerKeepsNoNewAttemptButHearsHowItsOwnEnd() {
    Scenario full = open.and(times(39, n -> paymentOf("p" + n, eur(1))), debitOf(eur(161)));
    full.when(attemptOf("another", eur(1), Payment.Status.PENDING)).thenNothingChanges();
    full.when(attemptOf("debit", eur(161), Payment.Status.FAILED)).then(invoiceUpdated());
  }
}
