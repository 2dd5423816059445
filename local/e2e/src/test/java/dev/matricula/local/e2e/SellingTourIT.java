package dev.matricula.local.e2e;

import static dev.matricula.local.web.School.PRICE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.stories.Demo;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The routes and events of offers, applications and orders that the demo's stories leave out. */
@ExtendWith(Tours.class)
class SellingTourIT {
  private static final School SCHOOL = SharedStack.STACK.school();
  private static final Client STAFF = SCHOOL.staff();
  private static final Visit VISIT = new Visit(SharedStack.STACK);
  private static final String OFFER =
      """
      {"description": "Twelve **live** classes", "schedule": "Tuesdays", "ends_at": "2099-01-01T00:00:00Z",
       "listed": false, "price_steps": [{"until": "2098-01-01T00:00:00Z", "price": {"amount": 900000, "currency": "RUB"}}],
       "questions": [{"id": "why", "label": "Why?", "required": true}, {"id": "laptop", "label": "A laptop?", "kind": "yes_no"}],
       "terms_url": "https://school.example/terms", "withdrawal_period": "P14D", "admission": "approval",
       "plans": [{"id": "halves", "parts": 2, "interval": "P30D"}]}""";
  private static final String APPLICATION =
      """
      {"answers": {"why": "To learn", "laptop": true}, "accept_terms": true, "plan": "halves",
       "billing": {"name": "Eve Ito", "country": "DE", "address": {"city": "Bonn"}}}""";

  @Test
  void anOfferIsAppliedForAndOneApplicantIsChosen() {
    SCHOOL.createCohort("tour-offer", 1, Map.of());
    STAFF.patch("/cohorts/tour-offer", OFFER).expect(200);
    assertThat(SCHOOL.anyone().get("/cohorts/tour-offer/quote?plan=halves").text("outlook"))
        .isEqualTo("application");
    Client fred = SCHOOL.student("tour-fred");
    String chosen = School.enroll(SCHOOL.student("tour-eve"), "tour-offer", APPLICATION);
    String rejected = School.enroll(fred, "tour-offer", APPLICATION);
    STAFF.post(rejected + "/reject").expect(200);
    fred.post("/cohorts/tour-offer/enrollments", APPLICATION).expect(409);
    STAFF.post(chosen + "/approve").expect(200);
    assertThat(
            VISIT.until(chosen + "/invoice", "status", "open").each("instalments", "amount.amount"))
        .containsExactly("450000", "450000");
    Published.await(School.idOf(chosen), "enrollment.applied", "enrollment.approved");
  }

  @Test
  void aBoundCodeIsListedUnboundAndWithdrawn() {
    List<String> emails = List.of("tour-gus@example.com", "tour-hal@example.com");
    STAFF.put("/promo-codes/tour-bound", Map.of("percent_off", 10, "emails", emails)).expect(201);
    STAFF.post("/students/erase", Map.of("email", emails.get(0))).expect(202);
    assertThat(STAFF.get("/promo-codes").body())
        .contains("TOUR-BOUND", emails.get(1))
        .doesNotContain(emails.get(0));
    STAFF.delete("/promo-codes/tour-bound").expect(204);
    assertThat(STAFF.get("/promo-codes").each("items", "code")).doesNotContain("TOUR-BOUND");
  }

  @Test
  void anOrdersMoneyIsCorrectedAndItsBuyerIsErased() {
    SCHOOL.createCohort("tour-order", 2, Map.of());
    Client ida = SCHOOL.student("tour-ida");
    String order = School.order(ida, "tour-order", 1);
    String attendee = School.nameAttendee(ida, order, "tour-jo");
    VISIT.until(order + "/invoice", "status", "open");
    STAFF.post(order + "/extend", payBy(Duration.ofDays(5))).expect(200);
    STAFF.post(order + "/payments", Map.of("reference", "tour-3", "amount", PRICE)).expect(201);
    VISIT.until(attendee + "/access", "status", "open");
    STAFF.post(order + "/payments/tour-3/void", Map.of("reason", "A typo")).expect(200);
    VISIT.until(attendee + "/access", "status", "closed");
    String stray = SCHOOL.pay("ord_mistyped", PRICE, true);
    STAFF
        .post(
            "/orders/ord_mistyped/payments/" + stray + "/assign",
            Map.of("enrollment_id", School.idOf(order)))
        .expect(200);
    VISIT.until(attendee + "/access", "status", "open");
    VISIT.refund(order, PRICE.withAmount(100));
    STAFF.post(order + "/keep").expect(200);

    STAFF.patch(order + "/buyer", Map.of("name", "Ida Wells")).expect(200);
    assertThat(ida.get("/me/orders").each("items", "buyer.name")).containsExactly("Ida Wells");
    STAFF.patch("/cohorts/tour-order", Map.of("external_id", "lms-9")).expect(200);
    STAFF.post("/ops/rebuild", Map.of("cohort_id", "tour-order")).expect(202);
    Published.await(School.idOf(order), "order.cohort_changed", "order.restated");
    ida.post(order + "/cancel").expect(200);
    VISIT.until(attendee, "reason", "order_ended");
    Demo.await(
        () -> STAFF.post("/students/erase", Map.of("email", School.addressOf("tour-ida"))).status(),
        status -> status == 202);
    Published.await(School.idOf(order), "order.reopened", "order.seats_freed", "order.erased");
    assertThat(STAFF.get(order + "/timeline").each("items", "type")).contains("order.placed");
  }

  @Test
  void anUnpaidOrderExpiresWhileOneOnAccountIsOnlyListed() {
    SCHOOL.createCohort("tour-lapse", 2, Map.of("payment_window", "PT10S"));
    Client kim = SCHOOL.student("tour-kim");
    String unpaid = School.order(kim, "tour-lapse", 1);
    String credited = School.order(kim, "tour-lapse", 1);
    STAFF.post(credited + "/credit", payBy(Duration.ofSeconds(5))).expect(200);
    Demo.await(
        () -> STAFF.get("/ops/health").each("overdue", "enrollment_id"),
        late -> late.contains(School.idOf(credited)));
    Published.await(School.idOf(credited), "order.overdue");
    Published.await(School.idOf(unpaid), "order.expired", "order.seats_freed");
    Response orders = STAFF.get("/orders?cohort_id=tour-lapse");
    assertThat(orders.each("items", "status")).containsExactly("expired", "on_account");
    SCHOOL.pay(credited, PRICE, true);
    VISIT.until(credited, "status", "paid");
  }

  private static Map<String, Instant> payBy(Duration fromNow) {
    return Map.of("pay_by", Instant.now().plus(fromNow));
  }
}
