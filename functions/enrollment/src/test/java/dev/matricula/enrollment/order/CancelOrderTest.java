package dev.matricula.enrollment.order;

import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.enrollment.OrderEvents.CANCELLED;
import static dev.matricula.contracts.enrollment.OrderEvents.SEATS_RELEASED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.EndReason;
import dev.matricula.contracts.enrollment.EnrollmentEvents;
import dev.matricula.contracts.enrollment.OrderEvents;
import dev.matricula.contracts.enrollment.OrderFacts;
import dev.matricula.contracts.enrollment.OrderStatus;
import dev.matricula.contracts.payments.LedgerEvents;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.testkit.Answer;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bea has ordered three seats at EUR 200, and Ann has one of them. */
class CancelOrderTest extends OrderFixture {
  @BeforeEach
  void beaOrdersAndNamesAnn() {
    given(order(3), attendee("ann"));
  }

  private Answer byBuyer(Object... body) {
    return student("bea").post(path("bea") + "/cancel", json(body));
  }

  private Answer byStaff(Object... body) {
    return staff().post(path("bea") + "/cancel", json(body));
  }

  private Money totalAfterReleasing(Object... body) {
    return given().when(() -> byStaff(body)).then(SEATS_RELEASED).data(SEATS_RELEASED).total();
  }

  @Test
  void upToTheRefundDeadlineABuyerGetsAllBackOnce() {
    OrderFacts ended =
        given(paid(), at(STARTS)).when(this::byBuyer).then(CANCELLED).data(CANCELLED);

    assertThat(List.of(ended.status(), ended.reason(), ended.keep()))
        .containsExactly(OrderStatus.CANCELLED, EndReason.CANCELLED_BY_STUDENT, eur(0));
    given().when(this::byBuyer).then();
  }

  @Test
  void afterItABuyerCanLeaveOnlyWithoutARefund() {
    given(paid(), at(STARTS.plusMillis(1))).when(this::byBuyer).thenRefused("refund_period_over");

    assertThat(given().when(() -> byBuyer("refund", eur(0))).then(CANCELLED).data(CANCELLED).keep())
        .isEqualTo(eur(600));
  }

  @Test
  void oneAttendeeWhoHasCompletedEndsTheBuyersRightToARefund() {
    given(attendee("bob"), paid(), completed("bob"))
        .when(this::byBuyer)
        .thenRefused("course_completed");
  }

  @Test
  void staffChooseTheRefundAndWhetherTheCertificatesGo() {
    Outcome ended =
        paid().when(() -> byStaff("refund", eur(150), "revoke_certificate", true)).then(CANCELLED);

    assertThat(ended.data(CANCELLED).keep()).isEqualTo(eur(450));
    assertThat(given().when(this::undo).data(EnrollmentEvents.CANCELLED).revokesCertificate())
        .isTrue();
  }

  @Test
  void releasedSeatsGoToTheLineAndTheTotalFallsByTheirPrice() {
    given(changeCohort("capacity", 3, "price", eur(900)), crowdOf(3));

    assertThat(totalAfterReleasing("seats", 2)).isEqualTo(eur(200));
    settle();

    assertThat(statuses("s1", "s2", "s3"))
        .containsExactly("pending_payment", "pending_payment", "waitlisted");
    assertThat(fields(staff().get(path("bea")), "seats", "unassigned")).containsExactly("1", "0");
  }

  @Test
  void eachSeatIsReturnedOnceHoweverItGoes() {
    given(byStaff("seats", 1), byStaff("seats", 1));
    assertThat(seatsTaken()).isEqualTo(1);

    given(byStaff(), undo());
    assertThat(seatsTaken()).isZero();
  }

  @Test
  void onlyStaffReleaseAndOnlySeatsWithoutAnAttendee() {
    given().when(() -> byBuyer("seats", 1)).thenRefused("forbidden");
    given().when(() -> byStaff("seats", 3)).thenRefused("seats_assigned");
  }

  @Test
  void aSeatThatIsBeingGivenToAnAttendeeIsNotReleased() {
    meanwhile(() -> attendee("bob").expect(201));

    assertThat(byStaff("seats", 2).text("code")).isEqualTo("seats_assigned");
  }

  @Test
  void releasingEverySeatIsCancelling() {
    given(remove("ann")).when(() -> byStaff("seats", 3)).then(CANCELLED);
    given().when(() -> byStaff("seats", 1)).thenRefused("order_ended");
  }

  @Test
  void ofAnEmptyOrderSomeSeatsCanBeReleasedToo() {
    given(remove("ann"));

    assertThat(totalAfterReleasing("seats", 2)).isEqualTo(eur(200));
  }

  @ParameterizedTest
  @CsvSource({"0, 600", "50, 550", "400, 200"})
  void theTotalOfAPaidOrderFallsByTheRefundThatStaffChoose(long refund, long total) {
    paid();

    assertThat(totalAfterReleasing("seats", 2, "refund", eur(refund))).isEqualTo(eur(total));
  }

  @ParameterizedTest
  @CsvSource({"20001, EUR", "100, USD"})
  void thatRefundIsNoMoreThanThePriceOfThoseSeats(long amount, String currency) {
    paid()
        .when(() -> byStaff("seats", 1, "refund", new Money(amount, currency)))
        .thenRefused("invalid");
  }

  @Test
  void anUnpaidOrderHasNothingToRefund() {
    given().when(() -> byStaff("seats", 1, "refund", eur(50))).thenRefused("order_not_paid");
  }

  @Test
  void noMoreGoesBackThanIsStillKept() {
    given(paid(), ledgerSays("bea", LedgerEvents.INVOICE_UPDATED, 3, "paid", "kept", 5000))
        .when(() -> byStaff("seats", 1, "refund", eur(51)))
        .thenRefused("refund_exceeds_kept");

    assertThat(totalAfterReleasing("seats", 1)).isEqualTo(eur(550));
  }

  @Test
  void aReleaseIsOfOneSeatAtLeastAndSaysNothingOfCertificates() {
    given().when(() -> byStaff("seats", 0)).thenRefused("invalid");
    given().when(() -> byStaff("seats", 1, "revoke_certificate", true)).thenRefused("invalid");
  }

  @Test
  void releasingTheLastSeatsLeavesWhatStaffKeptOfEarlierOnes() {
    given(
        order(4),
        paid(),
        staff().post(path("bea") + "/cancel", json("seats", 2, "refund", eur(0))).expect(200));
    Outcome last =
        given()
            .when(() -> staff().post(path("bea") + "/cancel", json("seats", 2)))
            .then(OrderEvents.CANCELLED);
    assertThat(last.data(OrderEvents.CANCELLED).keep()).isEqualTo(eur(400));
  }
}
