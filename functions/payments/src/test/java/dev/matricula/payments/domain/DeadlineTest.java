package dev.matricula.payments.domain;

import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.payments.LedgerFacts.RefundCause.ENROLLMENT_ENDED;
import static dev.matricula.payments.domain.Steps.DEADLINE;
import static dev.matricula.payments.domain.Steps.attemptOf;
import static dev.matricula.payments.domain.Steps.debitOf;
import static dev.matricula.payments.domain.Steps.invoiceOf;
import static dev.matricula.payments.domain.Steps.paymentOf;
import static dev.matricula.payments.domain.Steps.theDeadline;
import static dev.matricula.payments.domain.Steps.transferOf;
import static dev.matricula.payments.ledger.Change.invoiceClosed;
import static dev.matricula.payments.ledger.Change.invoiceUpdated;
import static dev.matricula.payments.ledger.Change.refundRequested;
import static dev.matricula.payments.ledger.Scenario.given;
import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.payments.LedgerSummary.CheckoutFailure;
import dev.matricula.payments.ledger.Scenario;
import dev.matricula.payments.ledger.Scenario.Step;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class DeadlineTest {
  private static final Step DEBIT_FAILS = attemptOf("debit", eur(200), Payment.Status.FAILED);
  private static final Step PAY_BUTTON_FAILS =
      (ledger, now) ->
          ledger.amend(
              invoice -> invoice.couldNotPay(new CheckoutFailure("stripe", "Down", now), "url"));

  private final Scenario open = given(invoiceOf(eur(200)));

  @Test
  void anUnpaidInvoiceCloses() {
    open.when(theDeadline()).then(invoiceClosed());
  }

  @Test
  void tooLittleByTheDeadlineAllGoesBack() {
    open.and(paymentOf(eur(199)))
        .when(theDeadline())
        .then(invoiceClosed(), refundRequested(eur(199), ENROLLMENT_ENDED));
  }

  @Test
  void aPaidInvoiceStaysPaid() {
    open.and(paymentOf(eur(200))).when(theDeadline()).thenNothingChanges();
  }

  @Test
  void aLedgerWhoseInvoiceNeverCameCloses() {
    given()
        .when((ledger, now) -> new Closing(ledger, DEADLINE).atDeadline(DEADLINE))
        .then(invoiceClosed());
  }

  @Test
  void aDeadlineThatHasBeenMovedClosesNothing() {
    open.when((ledger, now) -> new Closing(ledger, DEADLINE).atDeadline(DEADLINE.minusSeconds(1)))
        .thenNothingChanges();
  }

  @Test
  void theSeatWaitsForADebitThatCoversIt() {
    open.and(debitOf(eur(200)))
        .when(theDeadline())
        .then(invoiceUpdated())
        .andTheDeadlineIs(DEADLINE.plus(ofDays(1)));
  }

  @Test
  void aDebitIsAwaitedFor21DaysAndNoLonger() {
    Scenario waiting = open.and(debitOf(eur(200)), theDeadline());
    Instant limit = DEADLINE.plus(ofDays(21));
    waiting.when(deadlineAt(limit.minusSeconds(1))).then(invoiceUpdated()).andTheDeadlineIs(limit);
    waiting.when(deadlineAt(limit)).then(invoiceClosed());
  }

  @Test
  void whoeverWaitedForADebitInVainGetsOneMoreChance() {
    Scenario failed = open.and(debitOf(eur(200)), theDeadline(), DEBIT_FAILS);
    failed.when(theDeadline()).then(invoiceUpdated()).andTheDeadlineIs(DEADLINE.plus(ofDays(2)));
    failed.and(theDeadline()).when(theDeadline()).then(invoiceClosed());
  }

  @Test
  void aDebitThatFailedBeforeTheDeadlineEarnsNoTime() {
    open.and(debitOf(eur(200)), DEBIT_FAILS).when(theDeadline()).then(invoiceClosed());
  }

  @Test
  void theDeadlineMovesForAStudentWhoCouldNotPay() {
    open.and(PAY_BUTTON_FAILS)
        .when(theDeadline())
        .then(invoiceUpdated())
        .andTheDeadlineIs(DEADLINE.plus(ofDays(1)));
  }

  @Test
  void aFailedCheckoutIsRememberedOnlyWhileThereIsSomethingToPay() {
    Scenario blocked = open.and(PAY_BUTTON_FAILS);
    assertThat(blocked.and(transferOf("T1", eur(50))).ledger().invoice().blocked()).isNotNull();
    assertThat(blocked.and(transferOf("T1", eur(200))).ledger().invoice().blocked()).isNull();
  }

  private static Step deadlineAt(Instant time) {
    return (ledger, now) -> new Closing(ledger, time).atDeadline(time);
  }
}
