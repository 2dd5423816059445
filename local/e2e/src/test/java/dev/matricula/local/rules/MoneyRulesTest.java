package dev.matricula.local.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import dev.matricula.payments.domain.Refund;
import dev.matricula.shared.kernel.Money;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MoneyRulesTest extends InMemory {

  @Test
  void partPaymentsAddUpAndTheExcessGoesBack() {
    String ann = enroll("ann");
    school.pay(ann, rub(20_000), true);
    assertThat(status(ann)).isEqualTo("pending_payment");
    school.pay(ann, rub(15_000), true);
    assertThat(status(ann)).isEqualTo("confirmed");
    assertThat(refunds(ann)).containsExactly("5000.00");
  }

  @Test
  void anInvoiceThatClosesShortIsRefunded() {
    String ann = enroll("ann");
    school.pay(ann, rub(29_999), true);
    world.pass(Duration.ofDays(3));
    assertThat(status(ann)).isEqualTo("expired");
    assertThat(refunds(ann)).containsExactly("29999.00");
  }

  @Test
  void aSecondPaymentAndOneInAnotherCurrencyGoBackAndTheSeatStays() {
    String ann = confirmed("ann");
    school.pay(ann, PRICE, true);
    school.pay(ann, new Money(40_000, "EUR"), true);
    assertThat(refunds(ann)).containsExactly("30000.00", "400.00");
    assertThat(invoice(ann).each("refunds", "cause")).containsExactly("excess", "wrong_currency");
    assertThat(status(ann)).isEqualTo("confirmed");
  }

  @Test
  void aChargebackOnTheSpareOfTwoPaymentsLeavesTheSeatAndVoidsItsRefund() {
    String ann = confirmed("ann");
    world.sandbox().gateway().bank().startRefundsAs(Refund.Status.FAILED);
    String spare = school.pay(ann, PRICE, true);
    world.sandbox().gateway().bank().dispute(spare, PRICE.amount(), false);
    passAndSweep(Duration.ofMinutes(3));
    assertThat(status(ann)).isEqualTo("confirmed");
    assertThat(invoice(ann).each("refunds", "status")).containsExactly("cancelled");
  }

  @Test
  void aStaffRefundNeedsAKeyHappensOnceAndNeverExceedsWhatIsKept() {
    String ann = confirmed("ann");
    assertThat(
            staff
                .post(ann + "/refunds", Map.of("amount", rub(1), "reason", "r"))
                .expect(422)
                .text("field"))
        .isEqualTo("Idempotency-Key");
    assertThat(refund(ann, "a", rub(20_000)).expect(201).body())
        .isEqualTo(refund(ann, "a", rub(20_000)).body());
    assertThat(refund(ann, "a", rub(1)).expect(422).text("code"))
        .isEqualTo("idempotency_key_reused");
    assertThat(refund(ann, "b", rub(10_001)).expect(409).text("code"))
        .isEqualTo("refund_exceeds_kept");
    refund(ann, "c", rub(10_000)).expect(201);
    passAndSweep(Duration.ofMinutes(3));
    assertThat(refunds(ann)).containsExactly("20000.00", "10000.00");
    assertThat(status(ann)).isEqualTo("confirmed");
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
  void aBankTransferCountsOnceAndGoesBackByHand() {
    String ann = enroll("ann");
    Map<String, Object> transfer = Map.of("reference", "=PO 17", "amount", PRICE);
    staff.post(ann + "/payments", transfer).expect(201);
    assertThat(staff.post(ann + "/payments", transfer).number("received.amount"))
        .isEqualTo(PRICE.amount());
    staff.post(enroll("bob") + "/payments", transfer).expect(409);
    staff.post(ann + "/cancel").expect(200);
    assertThat(invoice(ann).each("refunds", "status")).containsExactly("manual");
    String refund = "/refunds/" + invoice(ann).text("refunds.0.refund_id");
    staff.post(refund + "/retry").expect(409);
    assertThat(staff.post(refund + "/settle").text("status")).isEqualTo("succeeded");
    assertThat(staff.get("/ledger?format=csv").body())
        .startsWith("\uFEFF")
        .contains("\"payment\",\"30000.00\",\"RUB\"", "\"refund\",\"-30000.00\"", "\"'=PO 17\"");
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

  @Test
  void theLedgerPagesThroughAPeriodAndLeavesOutItsEnd() {
    confirmed("ann");
    world.pass(Duration.ofDays(1));
    List<String> later = List.of(School.idOf(confirmed("bob")), School.idOf(confirmed("cy")));
    world.pass(Duration.ofDays(1));
    confirmed("di");
    String period = "/ledger?from=2030-01-02&to=2030-01-03T00:00:00Z&limit=1";
    Response first = staff.get(period);
    Response second = staff.get(period + "&cursor=" + first.text("next_cursor"));
    assertThat(List.of(first.text("items.0.enrollment_id"), second.text("items.0.enrollment_id")))
        .isEqualTo(later);
    assertThat(second.text("next_cursor")).isEqualTo("null");
  }

  @ParameterizedTest
  @ValueSource(strings = {"10.005", "-1", "1e3", "9223372036854775808", "\"100\"", "100.0"})
  void anInexactAmountInARequestIsRefusedByName(String amount) {
    Response reply =
        staff.post(
            enroll("ann") + "/payments",
            "{\"reference\": \"t\", \"amount\": {\"amount\": "
                + amount
                + ", \"currency\": \"RUB\"}}");
    assertThat(reply.expect(422).text("field")).isEqualTo("amount.amount");
  }
}
