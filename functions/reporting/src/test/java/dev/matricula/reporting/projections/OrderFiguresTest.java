package dev.matricula.reporting.projections;

import static dev.matricula.contracts.Facts.ORDER;
import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.Facts.ledger;
import static dev.matricula.contracts.Facts.order;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.APPLIED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CONFIRMED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.RESERVED;
import static dev.matricula.contracts.enrollment.OrderEvents.PAID;
import static dev.matricula.contracts.enrollment.OrderEvents.PLACED;
import static dev.matricula.contracts.enrollment.OrderEvents.SEATS_RELEASED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_PAID;
import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.EnrollmentEvents;
import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.contracts.enrollment.OrderEvents;
import dev.matricula.contracts.payments.LedgerFacts;
import dev.matricula.contracts.payments.Schedule;
import dev.matricula.reporting.ReportingTest;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.store.Item;
import dev.matricula.shared.testkit.Answer;
import dev.matricula.shared.testkit.Arrivals;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Seats count an order's three, and the funnel counts people. */
class OrderFiguresTest extends ReportingTest {
  @BeforeEach
  void theCohortExists() {
    cohortCreated();
  }

  @ParameterizedTest
  @CsvSource({
    "pending_payment, 7 3 0",
    "on_account, 7 0 3",
    "paid, 7 0 3",
    "expired, 10 0 0",
    "cancelled, 10 0 0"
  })
  void anOrdersSeatsCountByItsStatusAndItIsNobodyInTheFunnel(String status, String seats) {
    given(placed(), heard(OrderEvents.CORRECTED, 2, order(status)));
    assertThat(freeHeldAndConfirmed()).isEqualTo(seats);
    assertThat(report().number("funnel.signed_up")).isZero();
  }

  @Test
  void anAttendeeTakesNoSeatBeyondTheOrders() {
    given(placed(), heard(RESERVED, 1, attendee("pending_payment")));
    assertThat(freeHeldAndConfirmed()).isEqualTo("7 3 0");
    assertThat(report().number("funnel.held")).isOne();
  }

  @Test
  void anAttendeeWhoIsRemovedFreesNone() {
    given(
        heard(PAID, 2, order("paid")),
        heard(CONFIRMED, 1, attendee("confirmed")),
        heard(EnrollmentEvents.CANCELLED, 2, attendee("cancelled")));
    assertThat(freeHeldAndConfirmed()).isEqualTo("7 0 3");
  }

  static Stream<List<String>> arrivals() {
    return Arrivals.of("placed released reserved confirmed");
  }

  @ParameterizedTest
  @MethodSource("arrivals")
  void theFiguresEndTheSameInAnyOrder(List<String> arrivals) {
    Map<String, Runnable> events =
        Map.of(
            "placed", this::placed,
            "released", () -> heard(SEATS_RELEASED, 4, order("paid", "seats", 2)),
            "reserved", () -> heard(RESERVED, 1, attendee("pending_payment")),
            "confirmed", () -> heard(CONFIRMED, 2, attendee("confirmed")));
    arrivals.forEach(each -> events.get(each).run());
    assertThat(freeHeldAndConfirmed()).isEqualTo("8 0 2");
    assertThat(report().number("funnel.confirmed")).isOne();
  }

  @Test
  void anOrdersMoneyCountsEvenIfItIsHeardOfFirst() {
    given(paidFor(), placed());
    assertThat(report().number("money.0.received")).isEqualTo(60000);
  }

  @Test
  void aRebuildCountsAnOrderAndItsAttendeeOnce() {
    given(heard(PAID, 2, order("paid")), paidFor(), heard(CONFIRMED, 1, attendee("confirmed")));
    Answer before = report();
    given(
        staff().post("/ops/rebuild", Map.of("cohort_id", "c")),
        heard(EnrollmentEvents.RESTATED, 1, attendee("confirmed")),
        heard(OrderEvents.RESTATED, 2, order("paid")),
        heard(OrderEvents.RESTATED, 2, order("paid")));
    assertThat(report().body()).isEqualTo(before.body());
  }

  @Test
  void anOrderHasItsOwnTimelineForStaffAlone() {
    given(
        placed(),
        heard(RESERVED, 1, attendee("pending_payment")),
        paidFor(),
        heard(OrderEvents.RESTATED, 1, order("pending_payment")));
    assertThat(staff().get("/orders/ord_1/timeline").each("items", "type"))
        .containsExactly("order.placed", "invoice.paid");
    student("bea").get("/orders/ord_1/timeline").expect(403);
  }

  @Test
  void nothingThatIsStoredNamesTheBuyer() {
    given(placed());
    assertThat(platform.items())
        .map(Item::json)
        .noneMatch(json -> json.matches(".*(bea@|Student).*"));
  }

  @Test
  void anApplicantHasSignedUpAndNeitherWaitsNorHoldsASeat() {
    given(heard(APPLIED, 1, enrollment("applied")));
    assertThat(Stream.of("signed_up", "applied", "waiting"))
        .map(figure -> report().number("funnel." + figure))
        .containsExactly(1L, 1L, 0L);
    assertThat(freeHeldAndConfirmed()).isEqualTo("10 0 0");
  }

  @Test
  void aSurchargeIsNoPartOfAPricePaidOutside() {
    List<Schedule.Part> parts =
        Stream.of(200, 50).map(euros -> new Schedule.Part(platform.now(), eur(euros))).toList();
    given(
        confirmed(
            "paid_outside", true, "price", eur(250), "schedule", new Schedule(parts, ofDays(7))));
    assertThat(report().number("paid_outside.0.received")).isEqualTo(20000);
  }

  private static EnrollmentFacts attendee(String status) {
    return enrollment(status, "order_id", ORDER, "price", eur(0), "pay_by", null);
  }

  private Event placed() {
    return heard(PLACED, 1, order("pending_payment"));
  }

  private Event paidFor() {
    Object balances = List.of(LedgerFacts.Balance.of("EUR", 60000, 0, 0, 0));
    return heard(INVOICE_PAID, 3, ledger("paid", "enrollment_id", ORDER, "balances", balances));
  }

  private String freeHeldAndConfirmed() {
    Answer seats = anyone().get("/cohorts/c/seats").expect(200);
    return seats.text("free") + " " + seats.text("held") + " " + seats.text("confirmed");
  }
}
