package dev.matricula.local.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.sandbox.StandIn;
import dev.matricula.local.stories.Demo;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.School;
import dev.matricula.payments.domain.Refund;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The routes and events of money, on the deployed template. */
@ExtendWith(Tours.class)
class MoneyTourIT {
  private static final School SCHOOL = SharedStack.STACK.school();
  private static final Client STAFF = SCHOOL.staff();
  private static final Visit VISIT = new Visit(SharedStack.STACK);
  private final StandIn gateway = SharedStack.STACK.sandbox().gateway();

  static {
    SCHOOL.createCohort("tour-money", 10, Map.of());
  }

  @Test
  void thePayPageOpensACheckoutAndADisputeIsLostAndThenWon() {
    String ann = VISIT.invoiced("tour-disputes", "tour-money");
    String link = STAFF.get(ann + "/invoice").text("pay_url");
    assertThat(SCHOOL.anyone().get(link).body()).contains("Your seat is held");
    SCHOOL.checkOut(link + "?provider=stripe");
    VISIT.until(ann + "/access", "status", "open");
    SCHOOL.anyone().post(link).expect(409);

    StandIn stripe = SharedStack.STACK.sandbox().stripe();
    String charge = stripe.bank().charges(School.idOf(ann)).get(0).id();
    for (boolean won : List.of(false, true)) {
      stripe.bank().dispute(charge, School.PRICE.amount(), won);
      stripe.announce(charge);
    }
    Published.await(School.idOf(ann), "invoice.uncovered", "payment.reinstated", "access.closed");
    Demo.await(
        () -> STAFF.get("/ops/health").each("decisions", "enrollment_id"),
        listed -> listed.contains(School.idOf(ann)));
    assertThat(STAFF.post(ann + "/keep").text("decisions")).isEqualTo("[]");
  }

  @Test
  void aBankTransferIsRefundedByHand() {
    String bob = VISIT.invoiced("tour-banks", "tour-money");
    STAFF
        .post(bob + "/payments", Map.of("reference", "tour-1", "amount", School.PRICE))
        .expect(201);
    String refund = VISIT.refund(bob, School.PRICE.withAmount(100));
    STAFF.post(refund + "/retry").expect(409);
    assertThat(STAFF.post(refund + "/settle").text("status")).isEqualTo("succeeded");
    assertThat(STAFF.get("/ledger").expect(200).each("items", "type")).contains("payment");
    assertThat(STAFF.get("/ledger?format=csv").body()).contains("tour-1");
  }

  @Test
  void aTransferIsVoidedAndStrayMoneyIsAssignedInItsPlace() {
    String di = VISIT.invoiced("tour-voids", "tour-money");
    STAFF
        .post(
            di + "/payments",
            Map.of("reference", "tour 2.b", "amount", School.PRICE, "value_date", "2020-01-01"))
        .expect(201);
    VISIT.until(di + "/access", "status", "open");
    STAFF.post(di + "/payments/tour%202.b/void", Map.of("reason", "A typo")).expect(200);
    VISIT.until(di + "/access", "status", "closed");

    String stray = SCHOOL.pay("tour-nobody", School.PRICE, true);
    Demo.await(
        () -> STAFF.get("/ops/health").each("unmatched_money", "payments.0.payment_id"),
        listed -> listed.contains(stray));
    STAFF
        .post(
            "/enrollments/tour-nobody/payments/" + stray + "/assign",
            Map.of("enrollment_id", School.idOf(di)))
        .expect(200);

    VISIT.until(di + "/access", "status", "open");
    Published.await(School.idOf(di), "payment.voided", "enrollment.reopened", "invoice.updated");
    Published.await("tour-nobody", "payment.reassigned");
  }

  @Test
  void aRefundFailsTwiceAndIsCancelledByAChargeback() {
    String cy = VISIT.admitted("tour-fails", "tour-money");
    gateway.bank().startRefundsAs(Refund.Status.FAILED);
    try {
      String refund = VISIT.refund(cy, School.PRICE);
      VISIT.until(cy + "/invoice", "refunds.0.status", "failed");
      Demo.await(
          () -> STAFF.get("/ops/health").each("refunds_owed", "enrollment_id"),
          owed -> owed.contains(School.idOf(cy)));
      assertThat(STAFF.post(refund + "/retry").text("status")).isEqualTo("pending");
      VISIT.until(cy + "/invoice", "refunds.0.status", "failed");
    } finally {
      gateway.bank().startRefundsAs(Refund.Status.SUCCEEDED);
    }
    String charge = gateway.bank().charges(School.idOf(cy)).get(0).id();
    gateway.bank().dispute(charge, School.PRICE.amount(), false);
    gateway.announce(charge);
    Published.await(School.idOf(cy), "refund.failed", "refund.cancelled", "payment.charged_back");
  }
}
