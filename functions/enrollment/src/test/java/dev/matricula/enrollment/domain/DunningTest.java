package dev.matricula.enrollment.domain;

import static dev.matricula.contracts.Facts.changed;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.enrollment.domain.Decision.Change.CONFIRMED;
import static dev.matricula.enrollment.domain.Decision.Change.INSTALMENT_DUE;
import static dev.matricula.enrollment.domain.Decision.Change.INSTALMENT_OVERDUE;
import static dev.matricula.enrollment.domain.Decision.Change.PAID_OFF;
import static dev.matricula.enrollment.domain.Decision.Change.REOPENED;
import static dev.matricula.enrollment.domain.Decision.Change.RESUMED;
import static dev.matricula.enrollment.domain.Decision.Change.SUSPENDED;
import static dev.matricula.enrollment.domain.Examples.FULL_PRICE;
import static dev.matricula.enrollment.domain.Examples.NOW;
import static dev.matricula.enrollment.domain.Examples.after;
import static dev.matricula.enrollment.domain.Examples.heard;
import static dev.matricula.enrollment.domain.Examples.seatedAt;
import static dev.matricula.enrollment.domain.Scenario.given;
import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.EndReason;
import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.NextInstalment;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Ann has paid the first of three parts. The second is due on day 32, with a week of grace. */
class DunningTest {
  private static final NextInstalment SECOND = part(2, 32);

  private static Instant day(int day) {
    return NOW.plus(ofDays(day));
  }

  private static NextInstalment part(int number, int due) {
    return new NextInstalment(number, day(due), eur(66), day(due + 7), false);
  }

  private static Enrollment told(Enrollment ann, NextInstalment next) {
    return heard(ann, "open", "next_instalment", next, "instalments", 3).next();
  }

  private static Enrollment paidOff(Enrollment ann) {
    return heard(ann, "paid", "instalments", 3).next();
  }

  private static Enrollment heldUnderAPlan() {
    return seatedAt(FULL_PRICE.withPlan(new Plan("three", 3, ofDays(30), ofDays(7))));
  }

  private static Enrollment owing(NextInstalment next) {
    return after(told(heldUnderAPlan(), next), it -> it.confirm(InvoiceStatus.OPEN, NOW));
  }

  private static Scenario<Enrollment> on(Instant time, Enrollment ann) {
    return given(ann).whenSale(it -> it.collect(time));
  }

  private static Enrollment suspended() {
    return on(day(39), owing(SECOND)).then(SUSPENDED);
  }

  @Test
  void sheIsRemindedThenToldThatItIsLateAndThenSuspendedEachOnceAndOnTime() {
    Enrollment ann = owing(SECOND);
    for (var step :
        List.of(
            Map.entry(29, INSTALMENT_DUE),
            Map.entry(32, INSTALMENT_OVERDUE),
            Map.entry(39, SUSPENDED))) {
      on(day(step.getKey()).minusMillis(1), ann).thenNothingChanges();
      ann = on(day(step.getKey()), ann).then(step.getValue());
    }

    on(day(999), ann).thenNothingChanges();
    assertThat(ann.status()).isEqualTo(EnrollmentStatus.CONFIRMED);
  }

  @Test
  void aPartThatIsDueSoonHasItsReminderHalfway() {
    assertThat(owing(part(2, 4)).sale().dunning().wakeAt()).isEqualTo(day(2));
  }

  @Test
  void stepsWhoseTimeHasPassedAreSkipped() {
    on(day(38), on(day(33), owing(SECOND)).then(INSTALMENT_OVERDUE)).thenNothingChanges();
    on(day(40), suspended()).thenNothingChanges();
  }

  @Test
  void payingSomeOfAPartRepeatsNoReminderAndLiftsNoSuspension() {
    NextInstalment less = changed(SECOND, "due", eur(1));

    on(day(30), told(on(day(29), owing(SECOND)).then(INSTALMENT_DUE), less)).thenNobodyIsTold();
    on(day(40), told(suspended(), less)).thenNobodyIsTold();
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3})
  void aMovedDateOrTheNextPartRestoresAccessAndIsAskedForFromTheBeginning(int number) {
    Enrollment resumed = on(day(40), told(suspended(), part(number, 62))).then(RESUMED);

    on(day(58), resumed).thenNothingChanges();
    on(day(59), resumed).then(INSTALMENT_DUE);
  }

  @Test
  void payingOneOfTwoPartsThatArePastTheirGraceRestoresNothing() {
    Enrollment ann = on(day(40), told(suspended(), part(3, 32))).then(INSTALMENT_OVERDUE);

    assertThat(ann.sale().isSuspended()).isTrue();
    on(day(40), ann).thenNothingChanges();
  }

  @Test
  void moneyOnItsWayIsNotAskedForAndHoldsSuspensionOffFor21Days() {
    Enrollment ann = owing(changed(SECOND, "processing", true));

    on(day(60).minusMillis(1), ann).thenNothingChanges();
    on(day(99), on(day(60), ann).then(SUSPENDED)).thenNothingChanges();
  }

  @Test
  void aDebitThatFailsAfterTheGraceSuspendsAtOnce() {
    on(day(45), told(owing(changed(SECOND, "processing", true)), SECOND)).then(SUSPENDED);
  }

  @Test
  void payingAllRestoresAccessAndEndsTheAsking() {
    Enrollment resumed = on(day(40), paidOff(suspended())).then(RESUMED);
    Enrollment done = on(day(40), resumed).then(PAID_OFF);

    assertThat(resumed.sale().isSuspended()).isFalse();
    on(day(999), done).thenNothingChanges();
  }

  @Test
  void whoeverPaysAllAtOnceNeverOwes() {
    Enrollment ann =
        given(paidOff(heldUnderAPlan()))
            .whenSale(it -> it.confirm(InvoiceStatus.PAID, NOW))
            .then(CONFIRMED);

    assertThat(ann.sale().dunning()).isNull();
  }

  @Test
  void aSeatThatIsConfirmedBeforeTheLedgersEventOwesUntilThatComes() {
    Enrollment ann =
        given(heldUnderAPlan()).whenSale(it -> it.confirm(InvoiceStatus.PAID, NOW)).then(CONFIRMED);

    on(day(999), ann).thenNothingChanges();
    on(NOW, paidOff(ann)).then(PAID_OFF);
  }

  @Test
  void nothingIsAskedOfASeatThatIsNotYetConfirmedOrHasBeenCancelled() {
    on(day(39), told(heldUnderAPlan(), SECOND)).thenNothingChanges();
    on(day(39), owing(SECOND).cancel(EndReason.CANCELLED_BY_STAFF).next()).thenNothingChanges();
  }

  @Test
  void aVoidedTransferAfterPayingOffIsToldAtOnce() {
    Enrollment done = on(day(5), paidOff(owing(SECOND))).then(PAID_OFF);

    on(day(6), told(done, SECOND)).then(INSTALMENT_DUE);
  }

  @Test
  void owingAgainIsSaidEvenWhileAPaymentIsOnItsWay() {
    Enrollment done = on(day(5), paidOff(owing(SECOND))).then(PAID_OFF);
    Enrollment voided = told(done, new NextInstalment(2, day(32), eur(66), day(39), true));

    on(day(6), voided).then(INSTALMENT_DUE);
    on(day(33), voided).then(INSTALMENT_OVERDUE);
  }

  @Test
  void voidingTheFirstPartReopensTheSeatAndPayingAllThenSaysThatItIsPaidOff() {
    Enrollment reopened =
        given(suspended())
            .when(it -> heard(it, "open", "pay_by", day(50), "reopenings", 1))
            .then(REOPENED);
    Enrollment paid =
        given(heard(reopened, "paid", "instalments", 3, "reopenings", 1).next())
            .whenSale(it -> it.confirm(InvoiceStatus.PAID, day(45)))
            .then(CONFIRMED);

    assertThat(reopened.sale().dunning()).isNull();
    on(day(45), paid).then(PAID_OFF);
  }
}
