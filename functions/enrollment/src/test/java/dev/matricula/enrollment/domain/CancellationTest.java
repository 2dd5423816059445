package dev.matricula.enrollment.domain;

import static dev.matricula.contracts.Facts.PRICE;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.enrollment.domain.Decision.Change.CANCELLED;
import static dev.matricula.enrollment.domain.Examples.NOW;
import static dev.matricula.enrollment.domain.Examples.STARTS;
import static dev.matricula.enrollment.domain.Examples.after;
import static dev.matricula.enrollment.domain.Examples.confirmed;
import static dev.matricula.enrollment.domain.Examples.expired;
import static dev.matricula.enrollment.domain.Examples.heard;
import static dev.matricula.enrollment.domain.Examples.held;
import static dev.matricula.enrollment.domain.Examples.reopened;
import static dev.matricula.enrollment.domain.Scenario.given;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.EndReason;
import dev.matricula.shared.kernel.Money;
import java.time.Instant;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CancellationTest {
  private static final Cancellation ALL_BACK = new Cancellation(null, null);
  private static final Cancellation NOTHING_BACK = refundOf(eur(0));
  private static final Instant TOO_LATE = STARTS.plusMillis(1);

  private static Cancellation refundOf(Money amount) {
    return new Cancellation(amount, null);
  }

  private static Cancellation revoking(boolean revoke) {
    return new Cancellation(null, revoke);
  }

  private static Function<Enrollment, Decision<Enrollment>> studentAsks(
      Cancellation wish, Instant at) {
    return it -> it.take(wish.byStudent(it.sale(), it.completed(), STARTS, at));
  }

  private static Stage.Ended ending(Scenario<Enrollment> scenario) {
    return (Stage.Ended) scenario.then(CANCELLED).stage();
  }

  @Test
  void upToTheRefundDeadlineAStudentGetsAllBackAndNoCertificate() {
    assertThat(ending(given(confirmed()).when(studentAsks(ALL_BACK, STARTS))))
        .isEqualTo(new Stage.Ended(EndReason.CANCELLED_BY_STUDENT, eur(0), true));
  }

  @Test
  void afterTheRefundDeadlineAStudentCanLeaveOnlyWithoutARefund() {
    given(confirmed()).when(studentAsks(ALL_BACK, TOO_LATE)).thenRefused("refund_period_over");
    assertThat(ending(given(confirmed()).when(studentAsks(NOTHING_BACK, TOO_LATE))))
        .isEqualTo(new Stage.Ended(EndReason.CANCELLED_BY_STUDENT, PRICE, false));
  }

  @Test
  void theRefundDeadlineBindsNeitherAnUnpaidSeatNorAFreeOne() {
    assertThat(
            Stream.of(held(), Examples.free())
                .map(each -> ending(given(each).when(studentAsks(ALL_BACK, TOO_LATE)))))
        .containsOnly(new Stage.Ended(EndReason.CANCELLED_BY_STUDENT, eur(0), false));
  }

  @Test
  void aGraduateGetsNoRefundButMayLeaveWithoutOne() {
    Enrollment graduate = confirmed().complete().next();

    given(graduate).when(studentAsks(ALL_BACK, NOW)).thenRefused("course_completed");
    assertThat(ending(given(graduate).when(studentAsks(NOTHING_BACK, NOW))).revokeCertificate())
        .isFalse();
  }

  @Test
  void aGraduateWhoseTransferWasVoidedGetsNoRefundEither() {
    given(reopened().complete().next())
        .when(studentAsks(ALL_BACK, NOW))
        .thenRefused("course_completed");
  }

  @Test
  void onlyTheSchoolCanRefundWhatWasPaidToItDirectly() {
    given(Examples.paidOutside()).when(studentAsks(ALL_BACK, NOW)).thenRefused("paid_outside");
    given(Examples.paidOutside()).whenSale(refundOf(PRICE)::byStaff).then(CANCELLED);
  }

  @Test
  void onlyStaffChooseAnAmountOrDecideAboutTheCertificate() {
    given(confirmed()).when(studentAsks(refundOf(eur(1)), NOW)).thenRefused("forbidden");
    given(confirmed()).when(studentAsks(revoking(false), NOW)).thenRefused("forbidden");
  }

  @Test
  void whatStaffDoNotRefundIsKept() {
    assertThat(ending(given(confirmed()).whenSale(refundOf(eur(50))::byStaff)))
        .isEqualTo(new Stage.Ended(EndReason.CANCELLED_BY_STAFF, eur(150), false));
  }

  @ParameterizedTest
  @CsvSource({"20001, EUR", "100, USD"})
  void aRefundIsInThePricesCurrencyAndNoMoreThanThePrice(long amount, String currency) {
    given(confirmed())
        .whenSale(refundOf(new Money(amount, currency))::byStaff)
        .thenRefused("invalid");
  }

  @Test
  void theRefundOfAPartPaidSeatIsHonouredExactlyOrRefused() {
    Enrollment partPaid = heard(held(), "open", "kept", 5000).next();

    given(partPaid)
        .whenSale(refundOf(new Money(5001, "EUR"))::byStaff)
        .thenRefused("refund_exceeds_kept");
    given(partPaid).whenSale(refundOf(eur(50))::byStaff).then(CANCELLED);
  }

  @Test
  void cancellingAgainInTheSameWayChangesNothing() {
    Cancellation wish = new Cancellation(eur(50), true);
    Enrollment ann = given(confirmed()).whenSale(wish::byStaff).then(CANCELLED);

    given(ann).whenSale(wish::byStaff).thenNothingChanges();
    given(ann).whenSale(ALL_BACK::byStaff).thenNothingChanges();
    given(ann).when(it -> it.cancel(EndReason.COHORT_CANCELLED)).thenNothingChanges();
  }

  @Test
  void cancellingAgainInAnotherWayIsRefused() {
    Enrollment ann = after(confirmed(), refundOf(eur(50))::byStaff);

    given(ann).whenSale(refundOf(eur(60))::byStaff).thenRefused("already_cancelled");
    given(ann).whenSale(revoking(true)::byStaff).thenRefused("already_cancelled");
  }

  @Test
  void whatHasExpiredCannotBeCancelled() {
    given(expired()).whenSale(ALL_BACK::byStaff).thenRefused("already_expired");
  }
}
