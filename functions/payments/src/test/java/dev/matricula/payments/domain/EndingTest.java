package dev.matricula.payments.domain;

import static dev.matricula.contracts.Facts.PRICE;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.payments.LedgerFacts.RefundCause.ENROLLMENT_ENDED;
import static dev.matricula.contracts.payments.LedgerFacts.RefundCause.LATE_PAYMENT;
import static dev.matricula.contracts.payments.LedgerSummary.Decision.Cause.REFUND_FELL_SHORT;
import static dev.matricula.payments.domain.Steps.cancellation;
import static dev.matricula.payments.domain.Steps.cancellationKeeping;
import static dev.matricula.payments.domain.Steps.cancellationOfAPricePaidOutside;
import static dev.matricula.payments.domain.Steps.debitOf;
import static dev.matricula.payments.domain.Steps.invoiceOf;
import static dev.matricula.payments.domain.Steps.paymentOf;
import static dev.matricula.payments.domain.Steps.staffRefundOf;
import static dev.matricula.payments.ledger.Change.invoiceClosed;
import static dev.matricula.payments.ledger.Change.invoiceUpdated;
import static dev.matricula.payments.ledger.Change.paymentReceived;
import static dev.matricula.payments.ledger.Change.refundRequested;
import static dev.matricula.payments.ledger.Scenario.given;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.payments.ledger.Scenario;
import dev.matricula.payments.ledger.Scenario.Step;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The enrollment ends, and says how much of the price the school keeps. */
class EndingTest {
  private final Scenario paid = given(invoiceOf(eur(200)), paymentOf(eur(200)));

  @Test
  void allThatWasPaidGoesBack() {
    paid.when(cancellation()).then(invoiceClosed(), refundRequested(eur(200), ENROLLMENT_ENDED));
  }

  @Test
  void whatTheSchoolKeepsStays() {
    paid.when(cancellationKeeping(eur(80)))
        .then(invoiceClosed(), refundRequested(eur(120), ENROLLMENT_ENDED));
    paid.when(cancellationKeeping(eur(200))).then(invoiceClosed());
  }

  @Test
  void theRefundComesOnTopOfEarlierOnes() {
    paid.and(staffRefundOf(eur(50)))
        .when(cancellationKeeping(eur(160)))
        .then(invoiceClosed(), refundRequested(eur(40), ENROLLMENT_ENDED));
  }

  @Test
  void staffAreToldIfAnotherRefundLeftTooLittleForIt() {
    paid.and(staffRefundOf(eur(150)))
        .when(cancellationKeeping(eur(120)))
        .then(invoiceClosed(), refundRequested(eur(50), ENROLLMENT_ENDED))
        .andStaffMustDecide(REFUND_FELL_SHORT, eur(30));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 150})
  void aRefundOfJustWhatIsLeftOrOfEverythingNeverFallsShort(int keep) {
    paid.and(staffRefundOf(eur(150)))
        .when(cancellationKeeping(eur(keep)))
        .then(invoiceClosed(), refundRequested(eur(50), ENROLLMENT_ENDED))
        .andNothingWaitsForStaff();
  }

  @Test
  void theLatestPaymentGoesBackFirst() {
    given(invoiceOf(eur(200)), paymentOf(eur(150)), paymentOf("second", eur(50)))
        .when(cancellationKeeping(eur(120)))
        .then(
            invoiceClosed(),
            refundRequested(eur(50), ENROLLMENT_ENDED),
            refundRequested(eur(30), ENROLLMENT_ENDED))
        .andRefundsGoTo("second", "first");
  }

  @Test
  void theFirstEndStands() {
    paid.and(cancellationKeeping(eur(80))).when(cancellation()).thenNothingChanges();
  }

  @Test
  void aPaymentAfterTheEndGoesBack() {
    given(invoiceOf(eur(200)), debitOf(eur(200)), cancellation())
        .when(paymentOf("debit", eur(200)))
        .then(paymentReceived(eur(200)), invoiceUpdated(), refundRequested(eur(200), LATE_PAYMENT));
  }

  @Test
  void aLatePaymentDoesNotMakeUpWhatTheSchoolWouldHaveKept() {
    given(invoiceOf(eur(200)), paymentOf(eur(50)), cancellationKeeping(eur(200)))
        .when(paymentOf("late", eur(150)))
        .then(paymentReceived(eur(150)), invoiceUpdated(), refundRequested(eur(150), LATE_PAYMENT));
  }

  @Test
  void anEnrollmentThatEndsBeforeItsInvoiceCannotBePaid() {
    assertThat(given(cancellation()).when(invoiceOf(eur(200))).then(invoiceUpdated()).after().due())
        .isEmpty();
  }

  @Test
  void anEnrollmentWithNoMoneyEndsWithNoInvoice() {
    assertThat(given().when(cancellation()).then(invoiceClosed()).after().invoice()).isNull();
  }

  @Test
  void whoeverPaidWhileWaitingForASeatGetsItBack() {
    Ledger ledger =
        given(paymentOf(eur(200)))
            .when(cancellation())
            .then(invoiceClosed(), refundRequested(eur(200), ENROLLMENT_ENDED))
            .after();
    assertThat(ledger.invoice().total()).isEqualTo(PRICE);
  }

  @Test
  void aPricePaidOutsideIsNotReceivedButItsRefundIsOwedByHand() {
    Ledger ledger =
        given()
            .when(cancellationOfAPricePaidOutside(eur(200), eur(50)))
            .then(invoiceClosed(), refundRequested(eur(150), ENROLLMENT_ENDED))
            .after();
    assertThat(ledger.movements().refunds())
        .map(Refund::status)
        .containsExactly(Refund.Status.MANUAL);
  }

  @Test
  void moneyPaidHereAsWellAsOutsideGoesBackFirst() {
    given(paymentOf(eur(30)))
        .when(cancellationOfAPricePaidOutside(eur(200), eur(200)))
        .then(invoiceClosed(), refundRequested(eur(30), ENROLLMENT_ENDED))
        .andRefundsGoTo("first");
  }

  @Test
  void aPricePaidOutsideIsCountedOnce() {
    Step end = cancellationOfAPricePaidOutside(eur(200), eur(50));
    given(end).when(end).thenNothingChanges();
  }

  @Test
  void aFreeSeatFromARosterHasNoMoneyToAccountFor() {
    Ledger ledger = given(cancellationOfAPricePaidOutside(eur(0), eur(0))).ledger();
    assertThat(ledger.movements().payments()).isEmpty();
  }
}
