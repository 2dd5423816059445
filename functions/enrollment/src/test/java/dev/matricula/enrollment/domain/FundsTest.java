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
import static dev.matricula.enrollment.domain.Examples.after;
import static dev.matricula.enrollment.domain.Examples.cancelled;
import static dev.matricula.enrollment.domain.Examples.closing;
import static dev.matricula.enrollment.domain.Examples.confirmed;
import static dev.matricula.enrollment.domain.Examples.drafted;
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
    given(after(held(), it -> it.hear(ledger("open"), 5, NOW)))
        .whenSale(it -> it.hear(ledger("paid"), version, NOW))
        .thenNothingChanges();
  }

  @Test
  void aPaymentIsNotedWhenItIsFirstHeardOfAndConfirmingIsLeftToTheSaga() {
    Enrollment ann =
        given(heard(held(), "paid").next())
            .whenSale(it -> it.hear(ledger("paid"), 9, HALFWAY))
            .thenNobodyIsTold();

    assertThat(hold(ann).paidAt()).isEqualTo(NOW);
  }

  @Test
  void confirmingKeepsWhatTheLedgerHasSaidOfTheMoney() {
    Enrollment ann =
        given(heard(held(), "paid", "kept", 19_951).next())
            .whenSale(it -> it.confirm(OPEN, NOW))
            .then(CONFIRMED);

    assertThat(ann.sale().funds().kept()).isEqualTo(19_951);
  }

  @Test
  void aPartPaymentThatIsHeardAgainDoesNotUndoTheConfirmation() {
    LedgerFacts part = ledger("open", "summary", summary("kept", 5000));

    given(after(after(held(), it -> it.hear(part, 2, NOW)), it -> it.confirm(PAID, NOW)))
        .whenSale(it -> it.hear(part, 2, NOW))
        .thenNothingChanges();
  }

  @Test
  void theDeadlineFollowsTheInvoiceOnlyWhenThatIsLaterAndOpen() {
    Enrollment ann =
        given(after(held(), it -> it.awaitedBy("token")))
            .when(it -> heard(it, "open", "pay_by", LATER))
            .then(EXTENDED);

    assertThat(List.of(hold(ann).payBy(), ann.sale().taskToken(), ann.sale().quiet()))
        .containsExactly(LATER, "token", false);
    given(ann).when(it -> heard(it, "open", "pay_by", LATER)).thenNobodyIsTold();
    given(held()).when(it -> heard(it, "closed", "pay_by", LATER)).thenNobodyIsTold();
  }

  @Test
  void anInvoiceThatWouldNotCloseEndsTheClosingAndItsSaga() {
    Enrollment ann =
        given(after(closing(), it -> it.awaitedBy("token")))
            .when(it -> heard(it, "open", "pay_by", LATER))
            .then(EXTENDED);

    assertThat(hold(ann).closing()).isFalse();
    assertThat(ann.sale().taskToken()).isNull();
  }

  @Test
  void someoneWhoseMoneyIsOnItsWayIsNotAskedForIt() {
    Enrollment ann =
        given(held())
            .when(it -> heard(it, "open", "pay_by", LATER, "processing", true))
            .then(EXTENDED);

    assertThat(ann.sale().quiet()).isTrue();
  }

  @Test
  void aVoidedTransferMakesAConfirmedSeatAHeldOneAgain() {
    Enrollment ann =
        given(after(confirmed(), it -> it.awaitedBy("token")))
            .when(it -> heard(it, "open", "pay_by", LATER, "reopenings", 1))
            .then(REOPENED);

    assertThat(ann.stage()).isEqualTo(Stage.Held.from(NOW, LATER));
    assertThat(ann.sale().taskToken()).isNull();
  }

  @Test
  void aVoidedTransferDoesNotShortenADeadlineThatStaffGave() {
    Enrollment ann =
        given(after(held(), it -> it.extend(LATER, NOW)))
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
    given(reopened()).whenSale(it -> it.confirm(PAID, NOW)).thenNothingChanges();
    given(heard(reopened(), "paid", "reopenings", 1).next())
        .whenSale(it -> it.confirm(PAID, NOW))
        .then(CONFIRMED);
  }

  @Test
  void aSeatThatExpiresAfterAVoidTakesItsCertificateWithIt() {
    Enrollment ann =
        given(after(reopened(), it -> it.markClosing(DEADLINE)))
            .whenSale(it -> it.expire(CLOSED))
            .then(EXPIRED);

    assertThat(((Stage.Ended) ann.stage()).revokeCertificate()).isTrue();
  }

  @Test
  void strayMoneyDoesNotHideAPriceThatWasPaidOutside() {
    assertThat(heard(Examples.paidOutside(), "unmatched").next().sale().funds().kept())
        .isEqualTo(PRICE.amount());
    assertThat(heard(Examples.paidOutside(), "closed").next().sale().funds().kept()).isZero();
    assertThat(heard(drafted(), "unmatched").next().sale().funds().kept()).isZero();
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
    Enrollment ann = after(confirmed(), it -> it.hear(ledger("paid", "summary", open), 1, NOW));

    assertThat(ann.sale().hasUnsettledMoney()).isTrue();
    assertThat(heard(ann, "paid").next().sale().hasUnsettledMoney()).isFalse();
  }

  @Test
  void aRefundIsUnsettledEvenBeforeTheLedgerHasHeardOfTheEnd() {
    Enrollment refunded = confirmed().cancel(EndReason.CANCELLED_BY_STAFF).next();
    Enrollment notRefunded = after(confirmed(), new Cancellation(eur(0), null)::byStaff);

    assertThat(refunded.sale().hasUnsettledMoney()).isTrue();
    assertThat(List.of(notRefunded, cancelled(), heard(refunded, "closed", "kept", 100).next()))
        .noneMatch(each -> each.sale().hasUnsettledMoney());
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

    assertThat(after(confirmed(), it -> it.hear(old, 3, NOW)).sale().funds())
        .isEqualTo(new Funds(3, PAID, kept, unsettled, 0, 0, null));
  }
}
