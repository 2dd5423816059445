package dev.matricula.enrollment.order;

import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.enrollment.OrderEvents.PAID;
import static dev.matricula.contracts.enrollment.OrderEvents.PLACED;
import static dev.matricula.shared.testkit.TestPlatform.START;
import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.matricula.contracts.enrollment.EnrollmentEvents;
import dev.matricula.contracts.payments.InvoiceOrder;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.saga.EnrollmentSaga;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.testkit.Answer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class PlaceOrderTest extends OrderFixture {
  @Test
  void anOrderHoldsAllItsSeatsInOneEntryOfTheJournal() {
    Answer placed =
        given().when(() -> order(8, "purchase_order", "PO-1").expect(201)).then(PLACED).answer();

    assertThat(
            fields(
                placed,
                "status",
                "seats",
                "unassigned",
                "seat_price.amount",
                "total.amount",
                "pay_by"))
        .containsExactly("pending_payment", "8", "8", "20000", "160000", "2030-01-03T00:00:00Z");
    assertThat(fields(placed, "buyer.email", "billing.name", "purchase_order", "attendees"))
        .containsExactly("bea@example.com", "Acme Ltd", "PO-1", "[]");
    assertThat(placed.headers().get("Location")).endsWith(path("bea"));
    assertThat(platform.all(Cohorts.JOURNAL)).hasSize(2);
    assertThat(seatsTaken()).isEqualTo(8);
  }

  @Test
  void itStartsOneSagaThatOrdersOneInvoiceAndNamesNobody() {
    given(order(3), settle());

    assertThat(workflows.sagas).containsOnlyKeys(id("bea"));
    InvoiceOrder invoice =
        Json.read(workflows.sagas.get(id("bea")), EnrollmentSaga.Input.class).order();
    assertThat(List.of(invoice.total(), invoice.payBy()))
        .containsExactly(eur(600), START.plus(ofDays(2)));
    assertThat(workflows.sagas.toString()).doesNotContain("bea@", "Acme");
  }

  @Test
  void aFreeOrderIsPaidAtOnceWithoutASaga() {
    given(changeCohort("price", eur(0))).when(() -> order(3)).then(PAID);
    settle();

    assertThat(workflows.sagas).isEmpty();
  }

  @Test
  void itTakesAllOrNone() {
    Outcome refused = given(crowdOf(4)).when(() -> order(9)).thenRefused("not_enough_seats");

    assertThat(refused.answer().text("detail")).contains("8");
    given().when(() -> order(8)).then(PLACED);
    given().when(() -> enroll("ann")).then(EnrollmentEvents.REQUESTED);
  }

  @Test
  void itPassesNobodyWhoWaitsWithATicketOrWithoutOne() {
    given(changeCohort("capacity", 0), enroll("ann"), changeCohort("capacity", 9))
        .when(() -> order(1))
        .thenRefused("not_enough_seats");
    given(changeCohort("capacity", 0), settle(), changeCohort("capacity", 9))
        .when(() -> order(1))
        .thenRefused("not_enough_seats");
    given(settle()).when(() -> order(8)).then(PLACED);
  }

  @ParameterizedTest
  @CsvSource({"6, 201, 12", "7, 409, 6"})
  void twoOrdersAtOnceGetNoMoreSeatsThanThereAre(int seats, int status, int taken) {
    meanwhile(() -> orderBy("cy", 6).expect(201));

    order(seats).expect(status);

    assertThat(seatsTaken()).isEqualTo(taken);
  }

  @Test
  void theEarlyPriceAppliesAndTheExpectedPriceIsTheTotal() {
    given(changeCohort("price_steps", List.of(json("until", DUE, "price", eur(150)))))
        .when(() -> order(2, "expected_price", eur(150)))
        .thenRefused("price_changed");
    given().when(() -> order(2, "expected_price", eur(300))).then(PLACED);
  }

  @Test
  void aBuyerAcceptsTheTerms() {
    given(changeCohort("terms_url", "https://school.example/t"))
        .when(() -> order(2))
        .thenRefused("terms_not_accepted");

    assertThat(order(2, "accept_terms", true).text("terms.url"))
        .isEqualTo("https://school.example/t");
  }

  @ParameterizedTest
  @CsvSource({
    "admission, approval, approval_required",
    "opens_at, 2030-01-02T00:00:00Z, enrollment_not_open",
    "closes_at, 2030-01-01T00:00:00Z, enrollment_closed"
  })
  void onlyStaffOrderInACohortThatIsNotOpenToAll(String field, String value, String code) {
    given(changeCohort(field, value)).when(() -> order(2)).thenRefused(code);
    given().when(() -> orderByStaff(2)).then(PLACED);
  }

  @Test
  void aBuyerIsTheVerifiedCallerUnlessStaffNameOne() {
    given().when(() -> order(2, "buyer", json("email", "cy@example.com"))).thenRefused("forbidden");
    given()
        .when(() -> unverified("eve", "bea@example.com").post(ORDERS, seats(2)))
        .thenRefused("email_not_verified");
    given(orderByStaff(2));

    student("bea").get(path("bea")).expect(200);
  }

  static Stream<Arguments> nonsense() {
    return Stream.of(
        arguments("seats", 0),
        arguments("seats", 101),
        arguments("seats", 1.5),
        arguments("seats", null),
        arguments("billing", null),
        arguments("purchase_order", " "),
        arguments("promo_code", "early"),
        arguments("plan", "two"));
  }

  @ParameterizedTest
  @MethodSource("nonsense")
  void anOrderThatMakesNoSenseIsRefusedByItsField(String field, Object value) {
    assertThat(order(2, field, value).expect(422).text("field")).isEqualTo(field);
  }

  @Test
  void aTotalPastTheLargestAmountIsRefused() {
    given(changeCohort("price", new Money(Money.LIMIT, "EUR")))
        .when(() -> order(2))
        .thenRefused("invalid");
  }

  @ParameterizedTest
  @CsvSource({"12, 10", "43, 10", "100, 25"})
  void aBuyersUnpaidOrdersHoldAQuarterOfTheCohortOrTenSeats(int capacity, int share) {
    given(changeCohort("capacity", capacity), order(share - 1), order(1))
        .when(() -> order(1))
        .thenRefused("too_many_unpaid");
    given()
        .when(() -> student("other", "bea+2@example.com").post(ORDERS, seats(1)))
        .thenRefused("too_many_unpaid");
  }

  @Test
  void ordersThatArePaidEndedByStaffOrElsewhereDoNotCount() {
    given(
            changeCohort("capacity", 40),
            cohort("d", 10),
            student("bea").post("/cohorts/d/orders", seats(10)),
            order(10),
            paid(),
            order(10),
            cancel("bea"),
            undo(),
            settle(),
            orderByStaff(15))
        .when(() -> order(10))
        .then(PLACED);
  }

  @Test
  void aFreeOrderCountsForGood() {
    given(changeCohort("price", eur(0)), order(10), cancel("bea"), undo(), settle())
        .when(() -> order(1))
        .thenRefused("too_many_unpaid");
  }

  @Test
  void oneBuyersTwoOrdersAtOnceKeepToTheLimit() {
    meanwhile(() -> order(6).expect(201));

    assertThat(order(6).text("code")).isEqualTo("too_many_unpaid");
  }

  @Test
  void aBuyerOrdersFiftyTimesInACohortAtMost() {
    given(changeCohort("capacity", 60));
    IntStream.range(0, 50).forEach(n -> given(order(1), cancel("bea")));

    given().when(() -> order(1)).thenRefused("too_many_orders");
  }
}
