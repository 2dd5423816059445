package dev.matricula.enrollment.domain;

import static dev.matricula.contracts.Facts.PRICE;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.Facts.ledger;
import static dev.matricula.contracts.Facts.summary;
import static dev.matricula.contracts.payments.InvoiceStatus.CLOSED;
import static dev.matricula.contracts.payments.InvoiceStatus.OPEN;
import static dev.matricula.contracts.payments.InvoiceStatus.PAID;
import static dev.matricula.enrollment.domain.Decision.Change.CONFIRMED;
import static dev.matricula.enrollment.domain.Decision.Change.EXPIRED;
import static dev.matricula.enrollment.domain.Decision.Change.EXTENDED;
import static dev.matricula.enrollment.domain.Decision.Change.REOPENED;
import static dev.matricula.enrollment.domain.Examples.DEADLINE;
import static dev.matricula.enrollment.domain.Examples.HALFWAY;
import static dev.matricula.enrollment.domain.Examples.NOW;
import static dev.matricula.enrollment.domain.Examples.applied;
import static dev.matricula.enrollment.domain.Examples.cancelled;
import static dev.matricula.enrollment.domain.Examples.closing;
import static dev.matricula.enrollment.domain.Examples.confirmed;
import static dev.matricula.enrollment.domain.Examples.heard;
import static dev.matricula.enrollment.domain.Examples.held;
import static dev.matricula.enrollment.domain.Examples.reopened;
import static dev.matricula.enrollment.domain.Scenario.given;
import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.EndReason;
import dev.matricula.contracts.payments.LedgerFacts;
import dev.matricula.contracts.payments.LedgerSummary;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What an enrollment makes of what its ledger says. */
class FundsTest {
  private static final Instant LATER = DEADLINE.plus(ofDays(1));

  private static Stage.Held hold(Enrollment enrollment) {
    return (Stage.Held) enrollment.stage();
  }

  @ParameterizedTest
  @ValueSource(longs = {4, 5})
  void anOldOrRepeatedWordIsIgnored(long version) {
    given(held().hear(ledger("open"), 5, NOW).next())
        .when(it -> it.hear(ledger("paid"), version, NOW))
        .thenNothingChanges();
  }

  @Test
  void aPaymentIsNotedWhenItIsFirstHeardOfAndConfirmingIsLeftToTheSaga() {
    Enrollment ann =
        given(heard(held(), "paid").next())
            .when(it -> it.hear(ledger("paid"), 9, HALFWAY))
            .thenNobodyIsTold();

    assertThat(hold(ann).paidAt()).isEqualTo(NOW);
  }

  @Test
  void confirmingKeepsWhatTheLedgerHasSaidOfTheMoney() {
    Enrollment ann =
        given(heard(held(), "paid", "kept", 19_951).next())
            .when(it -> it.confirm(OPEN))
            .then(CONFIRMED);

    assertThat(ann.funds().kept()).isEqualTo(19_951);
  }

  @Test
  void aPartPaymentThatIsHeardAgainDoesNotUndoTheConfirmation() {
    LedgerFacts part = ledger("open", "summary", summary("kept", 5000));

    given(held().hear(part, 2, NOW).next().confirm(PAID).next())
        .when(it -> it.hear(part, 2, NOW))
        .thenNothingChanges();
  }

  @Test
  void theDeadlineFollowsTheInvoiceOnlyWhenThatIsLaterAndOpen() {
    Enrollment ann =
        given(held().awaitedBy("token").next())
            .when(it -> heard(it, "open", "pay_by", LATER))
            .then(EXTENDED);

    assertThat(List.of(hold(ann).payBy(), ann.taskToken(), ann.quiet()))
        .containsExactly(LATER, "token", false);
    given(ann).when(it -> heard(it, "open", "pay_by", LATER)).thenNobodyIsTold();
    given(held()).when(it -> heard(it, "closed", "pay_by", LATER)).thenNobodyIsTold();
  }

  @Test
  void anInvoiceThatWouldNotCloseEndsTheClosingAndItsSaga() {
    Enrollment ann =
        given(closing().awaitedBy("token").next())
            .when(it -> heard(it, "open", "pay_by", LATER))
            .then(EXTENDED);

    assertThat(hold(ann).closing()).isFalse();
    assertThat(ann.taskToken()).isNull();
  }

  @Test
  void someoneWhoseMoneyIsOnItsWayIsNotAskedForIt() {
    Enrollment ann =
        given(held())
            .when(it -> heard(it, "open", "pay_by", LATER, "processing", true))
            .then(EXTENDED);

    assertThat(ann.quiet()).isTrue();
  }

  @Test
  void aVoidedTransferMakesAConfirmedSeatAHeldOneAgain() {
    Enrollment ann =
        given(confirmed().awaitedBy("token").next())
            .when(it -> heard(it, "open", "pay_by", LATER, "reopenings", 1))
            .then(REOPENED);

    assertThat(ann.stage()).isEqualTo(Stage.Held.from(NOW, LATER));
    assertThat(ann.taskToken()).isNull();
  }

  @Test
  void aVoidedTransferDoesNotShortenADeadlineThatStaffGave() {
    Enrollment ann =
        given(held().extend(LATER, NOW).next())
            .when(it -> heard(it, "open", "pay_by", DEADLINE, "reopenings", 1))
            .then(REOPENED);

    assertThat(hold(ann).payBy()).isEqualTo(LATER);
  }

  @Test
  void aVoidedTransferBringsNoEndedEnrollmentBack() {
    given(cancelled())
        .when(it -> heard(it, "open", "pay_by", LATER, "reopenings", 1))
        .thenNobodyIsTold();
  }

  @Test
  void afterAVoidOnlyTheLedgersOwnEventConfirmsTheSeat() {
    given(reopened()).when(it -> it.confirm(PAID)).thenNothingChanges();
    given(heard(reopened(), "paid", "reopenings", 1).next())
        .when(it -> it.confirm(PAID))
        .then(CONFIRMED);
  }

  @Test
  void aSeatThatExpiresAfterAVoidTakesItsCertificateWithIt() {
    Enrollment ann =
        given(reopened().markClosing(DEADLINE).next()).when(it -> it.expire(CLOSED)).then(EXPIRED);

    assertThat(((Stage.Ended) ann.stage()).revokeCertificate()).isTrue();
  }

  @Test
  void strayMoneyDoesNotHideAPriceThatWasPaidOutside() {
    assertThat(heard(Examples.paidOutside(), "unmatched").next().funds().kept())
        .isEqualTo(PRICE.amount());
    assertThat(heard(Examples.paidOutside(), "closed").next().funds().kept()).isZero();
    assertThat(heard(applied(), "unmatched").next().funds().kept()).isZero();
  }

  static Stream<LedgerSummary> whatIsLeftOpen() {
    return Stream.of(
        summary("owed", List.of(new LedgerSummary.Owed(LedgerSummary.Owed.Status.PENDING, PRICE))),
        summary(
            "decisions",
            List.of(new LedgerSummary.Decision(LedgerSummary.Decision.Cause.CHARGEBACK, PRICE))),
        summary(
            "unmatched", List.of(new LedgerSummary.Unmatched("bank", "p1", PRICE, "enr_1", null))));
  }

  @ParameterizedTest
  @MethodSource("whatIsLeftOpen")
  void moneyIsUnsettledWhileARefundOrADecisionIsOpen(LedgerSummary open) {
    Enrollment ann = confirmed().hear(ledger("paid", "summary", open), 1, NOW).next();

    assertThat(ann.hasUnsettledMoney()).isTrue();
    assertThat(heard(ann, "paid").next().hasUnsettledMoney()).isFalse();
  }

  @Test
  void aRefundIsUnsettledEvenBeforeTheLedgerHasHeardOfTheEnd() {
    Enrollment refunded = confirmed().cancel(EndReason.CANCELLED_BY_STAFF).next();
    Enrollment notRefunded = new Cancellation(eur(0), null).byStaff(confirmed()).next();

    assertThat(refunded.hasUnsettledMoney()).isTrue();
    assertThat(List.of(notRefunded, cancelled(), heard(refunded, "closed", "kept", 100).next()))
        .noneMatch(Enrollment::hasUnsettledMoney);
  }

  @ParameterizedTest
  @CsvSource({"0, 20000, false", "500, 19500, true"})
  void anEventOfRelease1WithoutASummaryIsReadFromItsBalances(
      long owed, long kept, boolean unsettled) {
    LedgerFacts old =
        ledger(
            "paid",
            "summary",
            null,
            "balances",
            List.of(LedgerFacts.Balance.of("EUR", 20_000, 0, 0, owed)));

    assertThat(confirmed().hear(old, 3, NOW).next().funds())
        .isEqualTo(new Funds(3, PAID, kept, unsettled, 0));
  }
}
