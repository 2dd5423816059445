package dev.matricula.enrollment.domain;

import static dev.matricula.contracts.Facts.PRICE;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.payments.InvoiceStatus.CLOSED;
import static dev.matricula.contracts.payments.InvoiceStatus.OPEN;
import static dev.matricula.contracts.payments.InvoiceStatus.PAID;
import static dev.matricula.enrollment.domain.Decision.Change.CANCELLED;
import static dev.matricula.enrollment.domain.Decision.Change.CONFIRMED;
import static dev.matricula.enrollment.domain.Decision.Change.EXPIRED;
import static dev.matricula.enrollment.domain.Decision.Change.EXTENDED;
import static dev.matricula.enrollment.domain.Decision.Change.REMINDED;
import static dev.matricula.enrollment.domain.Decision.Change.SEAT_HELD;
import static dev.matricula.enrollment.domain.Decision.Change.WAITLISTED;
import static dev.matricula.enrollment.domain.Examples.DEADLINE;
import static dev.matricula.enrollment.domain.Examples.HALFWAY;
import static dev.matricula.enrollment.domain.Examples.NOW;
import static dev.matricula.enrollment.domain.Examples.STARTS;
import static dev.matricula.enrollment.domain.Examples.TERMS;
import static dev.matricula.enrollment.domain.Examples.cancelled;
import static dev.matricula.enrollment.domain.Examples.closing;
import static dev.matricula.enrollment.domain.Examples.confirmed;
import static dev.matricula.enrollment.domain.Examples.drafted;
import static dev.matricula.enrollment.domain.Examples.expired;
import static dev.matricula.enrollment.domain.Examples.heard;
import static dev.matricula.enrollment.domain.Examples.held;
import static dev.matricula.enrollment.domain.Examples.imported;
import static dev.matricula.enrollment.domain.Scenario.given;
import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.EndReason;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** From getting a seat to paying for it, or not. */
class HeldSeatTest {
  static Stream<Enrollment> thoseWhoHoldNoSeatToPayFor() {
    return Stream.of(drafted(), drafted().waitlist(1).next(), confirmed(), expired(), cancelled());
  }

  @Test
  void aSeatWithAPriceIsHeldForThePaymentWindow() {
    Enrollment ann = given(drafted()).when(it -> it.seat(TERMS, NOW)).then(SEAT_HELD);

    assertThat(ann.stage()).isEqualTo(Stage.Held.from(NOW, DEADLINE));
  }

  @ParameterizedTest
  @CsvSource({"0, false", "200, true"})
  void aSeatThatIsFreeOrPaidOutsideIsConfirmedAtOnce(long euros, boolean paidOutside) {
    given(drafted(Price.of(eur(euros)).withPaidOutside(paidOutside)))
        .when(it -> it.seat(TERMS, NOW))
        .then(CONFIRMED);
  }

  @Test
  void aQuietImportIsQuietOnlyUpToItsFirstOutcome() {
    Enrollment waiting = given(imported()).when(it -> it.waitlist(1)).then(WAITLISTED);
    Enrollment sentHome =
        given(waiting).when(it -> it.cancel(EndReason.ENROLLMENT_CLOSED)).then(CANCELLED);

    assertThat(waiting.sale().quiet()).isTrue();
    assertThat(sentHome.sale().quiet()).isFalse();
  }

  @Test
  void nobodyGetsADeadlineWithoutBeingTold() {
    Enrollment ann = given(imported()).when(it -> it.seat(TERMS, NOW)).then(SEAT_HELD);

    assertThat(ann.sale().quiet()).isFalse();
  }

  @Test
  void theStudentIsRemindedOnceAndNotBeforeHalfway() {
    given(held()).whenSale(it -> it.remind(HALFWAY.minusMillis(1))).thenNothingChanges();
    Enrollment reminded = given(held()).whenSale(it -> it.remind(HALFWAY)).then(REMINDED);
    given(reminded).whenSale(it -> it.remind(HALFWAY)).thenNothingChanges();
  }

  @Test
  void staffCanMoveTheDeadlineUpTo180DaysFromTheHold() {
    Instant latest = NOW.plus(ofDays(180));

    Enrollment ann = given(held()).whenSale(it -> it.extend(latest, NOW)).then(EXTENDED);

    assertThat(((Stage.Held) ann.stage()).payBy()).isEqualTo(latest);
    given(ann).whenSale(it -> it.extend(latest, NOW)).thenNothingChanges();
  }

  @ParameterizedTest
  @CsvSource({"P1D, PT0S", "P3D, P3D", "P180DT1S, PT0S"})
  void aDeadlineCannotBeEarlierPastOrTooFar(Duration deadline, Duration asked) {
    given(held())
        .whenSale(it -> it.extend(NOW.plus(deadline), NOW.plus(asked)))
        .thenRefused("invalid");
  }

  @Test
  void onceTheInvoiceIsBeingClosedStaffCannotExtend() {
    given(closing()).whenSale(it -> it.extend(STARTS, DEADLINE)).thenRefused("not_extendable");
  }

  @Test
  void closingDoesNotBeginBeforeTheDeadline() {
    given(held()).whenSale(it -> it.markClosing(DEADLINE.minusMillis(1))).thenNothingChanges();
  }

  @Test
  void aPaidInvoiceConfirmsTheSeatEvenWhileItIsBeingClosed() {
    Enrollment ann = given(closing()).whenSale(it -> it.confirm(PAID, NOW)).then(CONFIRMED);

    assertThat(ann.sale().funds().kept()).isEqualTo(PRICE.amount());
  }

  @Test
  void anUnpaidInvoiceConfirmsNothing() {
    given(held()).whenSale(it -> it.confirm(OPEN, NOW)).thenNothingChanges();
  }

  @Test
  void aSeatExpiresOnlyOnceClosingHasBegunAndTheInvoiceIsClosed() {
    given(held()).whenSale(it -> it.expire(CLOSED)).thenNothingChanges();
    given(closing()).whenSale(it -> it.expire(OPEN)).thenNothingChanges();
    Enrollment ann = given(closing()).whenSale(it -> it.expire(CLOSED)).then(EXPIRED);

    assertThat(ann.stage()).isEqualTo(new Stage.Ended(EndReason.NOT_PAID_IN_TIME, eur(0), false));
  }

  @ParameterizedTest
  @MethodSource("thoseWhoHoldNoSeatToPayFor")
  void noStepOfTheSagaTouchesAnyOtherStage(Enrollment other) {
    given(other).whenSale(it -> it.remind(HALFWAY)).thenNothingChanges();
    given(other).whenSale(it -> it.markClosing(DEADLINE)).thenNothingChanges();
    given(other).whenSale(it -> it.confirm(PAID, NOW)).thenNothingChanges();
    given(other).whenSale(it -> it.expire(CLOSED)).thenNothingChanges();
    given(other).whenSale(it -> it.extend(STARTS, NOW)).thenRefused("not_extendable");
    assertThat(SagaSignal.of(other, DEADLINE)).isEqualTo(SagaSignal.OVER);
  }

  @ParameterizedTest
  @CsvSource({"PT23H59M, KEEP_WAITING", "P1D, REMIND", "PT47H59M, REMIND", "P2D, DEADLINE"})
  void whatTheSagaIsToldFollowsFromTheClock(Duration since, SagaSignal signal) {
    assertThat(SagaSignal.of(held(), NOW.plus(since))).isEqualTo(signal);
  }

  @Test
  void aPaymentOutranksTheDeadlineAndClosingOutranksTheClock() {
    assertThat(SagaSignal.of(heard(closing(), "paid").next(), DEADLINE)).isEqualTo(SagaSignal.PAID);
    assertThat(SagaSignal.of(closing(), NOW)).isEqualTo(SagaSignal.DEADLINE);
  }
}
