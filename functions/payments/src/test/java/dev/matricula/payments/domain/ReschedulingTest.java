package dev.matricula.payments.domain;

import static dev.matricula.contracts.Facts.PRICE;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.payments.LedgerFacts.RefundCause.EXCESS;
import static dev.matricula.payments.domain.Sales.day;
import static dev.matricula.payments.domain.Sales.inParts;
import static dev.matricula.payments.domain.Sales.invoiceFor;
import static dev.matricula.payments.domain.Sales.moveOf;
import static dev.matricula.payments.domain.Sales.part;
import static dev.matricula.payments.domain.Sales.planInvoice;
import static dev.matricula.payments.domain.Sales.waiverOf;
import static dev.matricula.payments.domain.Steps.cancellation;
import static dev.matricula.payments.domain.Steps.invoiceOf;
import static dev.matricula.payments.domain.Steps.paymentOf;
import static dev.matricula.payments.domain.Steps.transferOf;
import static dev.matricula.payments.domain.Steps.voidingOf;
import static dev.matricula.payments.ledger.Change.invoicePaid;
import static dev.matricula.payments.ledger.Change.invoiceUpdated;
import static dev.matricula.payments.ledger.Change.paymentReceived;
import static dev.matricula.payments.ledger.Change.refundRequested;
import static dev.matricula.payments.ledger.Scenario.given;
import static dev.matricula.shared.testkit.TestPlatform.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.payments.invoice.InstalmentView;
import dev.matricula.payments.ledger.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReschedulingTest {
  private final Scenario held = given(planInvoice());
  private final Scenario secured = held.and(paymentOf(eur(100)));

  @Test
  void movingAPartMovesTheEndOfItsGrace() {
    secured.when(moveOf(2, day(45))).then(invoiceUpdated()).andAccessLastsUntil(day(52));
  }

  @Test
  void movingAPartThatIsNotTheNextIsPublishedToo() {
    secured.when(moveOf(3, day(70))).then(invoiceUpdated()).andAccessLastsUntil(day(39));
  }

  @Test
  void aPartCanBeBroughtForward() {
    secured.when(moveOf(2, day(10))).andAccessLastsUntil(day(17));
  }

  @Test
  void aPartThatIsMovedPastAnotherIsAskedForAfterIt() {
    secured
        .and(moveOf(2, day(90)))
        .when(paymentOf("more", eur(100)))
        .andThePartsAre("paid open paid")
        .andNextIs(2, eur(100));
  }

  @Test
  void aPartThatIsPaidStaysPaidWhenAnotherIsMovedBeforeIt() {
    secured
        .and(paymentOf("second", eur(100)))
        .when(moveOf(3, day(10)))
        .andThePartsAre("paid paid open");
  }

  @Test
  void theFirstPartSecuresTheSeatEvenIfAnotherIsMovedBeforeIt() {
    held.and(moveOf(2, day(1))).when(paymentOf(eur(100))).andThePartsAre("paid open open");
  }

  @Test
  void aMoveThatIsRepeatedChangesNothingEvenOnceItIsPaidAndPast() {
    secured
        .and(moveOf(2, day(45)), paymentOf("second", eur(100)))
        .when(moveOf(2, day(45)).at(day(50)))
        .thenNothingChanges();
  }

  @ParameterizedTest
  @ValueSource(longs = {-1, 0, 1831})
  void aNewDateIsInTheFutureAndWithinFiveYears(long day) {
    secured.when(moveOf(2, day(day))).thenRefusedFor("due_at");
  }

  @Test
  void movingTheFirstPartMovesTheSeatsDeadline() {
    Ledger moved =
        held.when(moveOf(1, day(182))).then(invoiceUpdated()).andTheDeadlineIs(day(182)).after();
    assertThat(InstalmentView.of(moved, START))
        .map(InstalmentView::dueAt)
        .containsExactly(day(182), day(32), day(62));
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 183})
  void theFirstPartMovesOnlyLaterAndBy180DaysAtMost(long day) {
    held.when(moveOf(1, day(day))).thenRefusedFor("due_at");
  }

  @Test
  void aFirstPartThatIsDueBeforeTheDeadlineKeepsItsOwnDate() {
    Scenario soon = given(invoiceFor(inParts("pending_payment", part(1, PRICE), part(2, PRICE))));
    assertThat(InstalmentView.of(soon.ledger(), START).get(0).dueAt()).isEqualTo(day(1));
  }

  @Test
  void aWaivedPartIsAskedForNoMore() {
    secured
        .when(waiverOf(2))
        .then(invoiceUpdated())
        .andDue(eur(100))
        .andThePartsAre("paid waived open")
        .andNextIs(3, eur(100));
  }

  @Test
  void waivingALaterPartLeavesTheEarlierOneDue() {
    secured.when(waiverOf(3)).andThePartsAre("paid open waived").andNextIs(2, eur(100));
  }

  @Test
  void whatWasPaidOfAWaivedPartStaysPaid() {
    secured.and(paymentOf("more", eur(30))).when(waiverOf(2)).andDue(eur(100)).andOwed(eur(0));
  }

  @Test
  void waivingTheLastUnpaidPartPaysTheInvoice() {
    secured.and(waiverOf(2)).when(waiverOf(3)).then(invoicePaid());
  }

  @Test
  void waivingTheFirstPartSecuresTheSeat() {
    held.when(waiverOf(1)).andThePartsAre("waived open open").andNextIs(2, eur(100));
  }

  @Test
  void onePaymentCanBeWaivedToo() {
    given(invoiceOf(PRICE)).when(waiverOf(1)).then(invoicePaid()).andThePartsAre("waived");
  }

  @Test
  void payingForAWaivedPartIsPayingTooMuch() {
    secured
        .and(waiverOf(3))
        .when(paymentOf("rest", eur(200)))
        .then(paymentReceived(eur(200)), invoicePaid(), refundRequested(eur(100), EXCESS));
  }

  @Test
  void aWaiverThatIsRepeatedChangesNothing() {
    secured.and(waiverOf(3)).when(waiverOf(3)).thenNothingChanges();
  }

  @Test
  void whatAVoidLeavesOfAWaivedPartCanBeWaivedToo() {
    secured
        .and(transferOf("T1", eur(30)), waiverOf(2), voidingOf("T1"))
        .when(waiverOf(2))
        .andDue(eur(100));
  }

  @Test
  void aSettledPartIsNeitherMovedNorWaived() {
    secured.when(waiverOf(1)).thenRefused("instalment_settled");
    secured.when(moveOf(1, day(10))).thenRefused("instalment_settled");
    secured.and(waiverOf(3)).when(moveOf(3, day(10))).thenRefused("instalment_settled");
  }

  @Test
  void norIsAnyPartOnceTheEnrollmentHasEnded() {
    Scenario ended = secured.and(cancellation());
    ended.when(waiverOf(2)).thenRefused("invoice_not_open");
    ended.when(moveOf(2, day(10))).thenRefused("invoice_not_open");
  }
}
