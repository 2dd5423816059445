package dev.matricula.local.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MoneyRulesTest extends InMemory {

  @Test
  void anInvoiceThatClosesShortIsRefunded() {
    String ann = enroll("ann");
    school.pay(ann, rub(29_999), true);
    world.pass(Duration.ofDays(3));
    assertThat(status(ann)).isEqualTo("expired");
    assertThat(refunds(ann)).containsExactly("29999.00");
  }

  @Test
  void aStudentGetsEverythingBackUntilTheRefundDateAndStaffChooseAfterIt() {
    school.createCohort("c", 5, Map.of("refund_until", world.now().plus(Duration.ofDays(1))));
    String ann = confirmed("ann");
    String bob = confirmed("bob");
    school.student("ann").post(ann + "/cancel").expect(200);
    world.pass(Duration.ofDays(2));
    assertThat(school.student("bob").post(bob + "/cancel").expect(409).text("code"))
        .isEqualTo("refund_period_over");
    staff.post(bob + "/cancel", Map.of("refund", rub(30_001))).expect(422);
    staff.post(bob + "/cancel", Map.of("refund", rub(12_000))).expect(200);
    assertThat(List.of(refunds(ann), refunds(bob)))
        .containsExactly(List.of("30000.00"), List.of("12000.00"));
    assertThat(staff.get("/cohorts/c/report").text("money.0.kept")).isEqualTo("1800000");
  }

  @Test
  void theRefundOfACancellationComesOnTopOfEarlierOnes() {
    String ann = confirmed("ann");
    refund(ann, "a", rub(10_000)).expect(201);
    staff.post(ann + "/cancel", Map.of("refund", rub(8000))).expect(200);
    assertThat(refunds(ann)).containsExactly("10000.00", "8000.00");
  }

  @Test
  void moneyForAnUnknownEnrollmentIsListedUntilStaffRefundIt() {
    school.pay("enr_nobody", rub(700), true);
    assertThat(staff.get("/ops/health").each("unmatched_money", "enrollment_id"))
        .containsExactly("enr_nobody");
    refund("/enrollments/enr_nobody", "k", rub(700)).expect(201);
    assertThat(refunds("enr_nobody")).containsExactly("700.00");
    assertThat(staff.get("/ops/health").text("status")).isEqualTo("ok");
  }

  @Test
  void aPaymentBeforeTheInvoiceCountsWhenTheSeatComes() {
    school.createCohort("c", 1, Map.of());
    String ann = enroll("ann");
    String bob = enroll("bob");
    school.pay(bob, PRICE, true);
    staff.post(ann + "/cancel").expect(200);
    assertThat(status(bob)).isEqualTo("confirmed");
  }

  @Test
  void anExtensionMovesTheDeadlineUntilTheSagaBeginsToClose() {
    String ann = enroll("ann");
    Instant later = world.now().plus(Duration.ofDays(5));
    staff.post(ann + "/extend", Map.of("pay_by", later)).expect(200);
    world.pass(Duration.ofDays(4));
    assertThat(invoice(ann).text("pay_by")).isEqualTo(later.toString());
    assertThat(status(ann)).isEqualTo("pending_payment");
    world.sandbox().gateway().setDown(true);
    world.pass(Duration.ofDays(2));
    staff.post(ann + "/extend", Map.of("pay_by", world.now().plusSeconds(600))).expect(409);
  }
}
