package dev.matricula.payments.domain;

import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.payments.domain.Steps.DEADLINE;
import static dev.matricula.payments.domain.Steps.cancellationOfAPricePaidOutside;
import static dev.matricula.payments.domain.Steps.invoiceOf;
import static dev.matricula.payments.domain.Steps.paymentOf;
import static dev.matricula.payments.domain.Steps.settlingOfRefund;
import static dev.matricula.payments.domain.Steps.staffRefundOf;
import static dev.matricula.payments.domain.Steps.times;
import static dev.matricula.payments.domain.Steps.transferOf;
import static dev.matricula.payments.domain.Steps.voidingOf;
import static dev.matricula.payments.ledger.Change.invoiceUpdated;
import static dev.matricula.payments.ledger.Change.paymentVoided;
import static dev.matricula.payments.ledger.Change.refundCancelled;
import static dev.matricula.payments.ledger.Scenario.given;
import static dev.matricula.shared.testkit.TestPlatform.START;
import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.LedgerFacts.Balance;
import dev.matricula.payments.ledger.Scenario;
import org.junit.jupiter.api.Test;

class VoidingTest {
  private final Scenario open = given(invoiceOf(eur(200)));
  private final Scenario paid = open.and(transferOf("T1", eur(200)));

  @Test
  void theSeatWaitsForItsMoneyAgainUntilItsOldDeadline() {
    Ledger ledger =
        paid.when(voidingOf("T1"))
            .then(paymentVoided(eur(200)), invoiceUpdated())
            .andDue(eur(200))
            .andTheDeadlineIs(DEADLINE)
            .after();
    assertThat(ledger.reopenings()).isOne();
  }

  @Test
  void longAfterThatDeadlineItGetsADay() {
    paid.when(voidingOf("T1").at(START.plus(ofDays(9))))
        .then(paymentVoided(eur(200)), invoiceUpdated())
        .andTheDeadlineIs(START.plus(ofDays(10)));
  }

  @Test
  void voidingAPartPaymentReopensNothingAndEarnsNoTime() {
    open.and(transferOf("T1", eur(50)))
        .when(voidingOf("T1").at(DEADLINE))
        .then(paymentVoided(eur(50)), invoiceUpdated())
        .andDue(eur(200))
        .andTheDeadlineIs(DEADLINE);
  }

  @Test
  void noRefundOfAVoidedTransferIsOwed() {
    open.and(transferOf("T1", eur(2000)))
        .when(voidingOf("T1"))
        .then(paymentVoided(eur(2000)), invoiceUpdated(), refundCancelled(eur(1800)))
        .andOwed(eur(0));
  }

  @Test
  void theRightTransferPaysForTheSeatOnceTheWrongOneIsVoided() {
    Ledger ledger =
        paid.and(transferOf("right", eur(200)))
            .when(voidingOf("T1"))
            .then(paymentVoided(eur(200)), invoiceUpdated(), refundCancelled(eur(200)))
            .after();
    assertThat(ledger.status()).isEqualTo(InvoiceStatus.PAID);
    assertThat(ledger.reopenings()).isZero();
  }

  @Test
  void aRefundThatTriedToUndoTheMistakeWasNoDiscount() {
    paid.and(staffRefundOf(eur(200)))
        .when(voidingOf("T1"))
        .then(paymentVoided(eur(200)), invoiceUpdated(), refundCancelled(eur(200)))
        .andDue(eur(200));
  }

  @Test
  void aDiscountThatWentBackToAnotherPaymentStands() {
    open.and(
            transferOf("T1", eur(50)),
            paymentOf(eur(150)),
            staffRefundOf(eur(20)),
            transferOf("T2", eur(70)),
            voidingOf("T2"))
        .when(voidingOf("T1"))
        .then(paymentVoided(eur(50)), invoiceUpdated())
        .andDue(eur(50))
        .andOwed(eur(20));
  }

  @Test
  void aCardPaymentCannotBeVoided() {
    open.and(paymentOf(eur(200))).when(voidingOf("first")).thenRefused("not_a_transfer");
  }

  @Test
  void aTransferOfWhichSomethingHasGoneBackCannotBeVoided() {
    open.and(transferOf("T1", eur(250)), settlingOfRefund(1, null))
        .when(voidingOf("T1"))
        .thenRefused("already_refunded");
  }

  @Test
  void aVoidingThatIsSentAgainLeavesTheCorrectedTransferAlone() {
    Scenario corrected = paid.and(voidingOf("T1", "A typo"), transferOf("t1", eur(200)));
    corrected.when(voidingOf("t1", "A typo")).thenRefused("voided_before");
    corrected
        .when(voidingOf("t1", "It never came"))
        .then(paymentVoided(eur(200)), invoiceUpdated());
  }

  @Test
  void aPriceThatWasNotPaidOutsideAfterAllCanBeVoided() {
    Ledger ledger =
        given(cancellationOfAPricePaidOutside(eur(200), eur(200)))
            .when(voidingOf("outside"))
            .then(paymentVoided(eur(200)), invoiceUpdated())
            .after();
    assertThat(ledger.movements().outsideBalance()).contains(Balance.of("EUR", 0, 0, 0, 0));
  }

  @Test
  void aVoidedTransferStillCountsTowardsTheFortyPayments() {
    open.and(times(40, n -> transferOf("T" + n, eur(1))), voidingOf("T1"))
        .when(transferOf("T41", eur(1)))
        .thenRefused("too_many_payments");
  }

  @Test
  void anIdMeansThePaymentThatIsSpelledSoAndThenATransfer() {
    Movements money =
        open.and(paymentOf("x", eur(1)), transferOf("X", eur(2)), transferOf("x", eur(3)))
            .ledger()
            .movements();
    assertThat(money.toRemove("x", Removal::isVoid).map(Payment::amount)).contains(eur(3));
  }
}
