package dev.matricula.local.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.example.ExampleLms;
import dev.matricula.local.sandbox.GatewayStandIn;
import dev.matricula.local.sandbox.StandIn;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import dev.matricula.local.world.World;
import dev.matricula.payments.domain.Payment;
import dev.matricula.payments.domain.Refund;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Money that staff move themselves: bank transfers, refunds that failed, and unmatched payments.
 */
class ByHandTest extends InMemory {
  private static final Map<String, String> TYPO = Map.of("reason", "A typo");

  private final GatewayStandIn gateway = world.sandbox().gateway();

  private String failedRefund(String enrollment) {
    gateway.bank().startRefundsAs(Refund.Status.FAILED);
    String refund = "/refunds/" + refund(enrollment, enrollment, rub(100)).text("refund_id");
    gateway.bank().startRefundsAs(Refund.Status.SUCCEEDED);
    return refund;
  }

  @Test
  void aVoidedTransferIsReversedOwesNothingAndItsSeatWaitsForMoneyAgain() {
    ExampleLms lms = connectLms("");
    String ann = enroll("ann");
    transfer(ann, "INV/7 a+b", rub(96_000)).expect(201);
    String path = ann + "/payments/INV%2F7%20a+b/void";

    staff.post(path, TYPO).expect(200);
    staff.post(path, TYPO).expect(200);

    assertThat(List.of(status(ann), invoice(ann).text("status"), health().text("status")))
        .containsExactly("pending_payment", "open", "ok");
    assertThat(lms.members("CS-101")).isEmpty();
    assertThat(staff.get("/ledger").each("items", "type"))
        .containsExactly("payment", "payment_reversal");
    assertThat(school.subjects("ann", "refunded")).isEmpty();
    assertThat(school.subjects("ann", "not paid for yet")).hasSize(1);

    transfer(ann, "INV/7 a+b", PRICE).expect(201);
    assertThat(lms.members("CS-101")).containsExactly("ann@example.com");
    assertThat(breaches()).isEmpty();
  }

  @Test
  void aSeatWhoseTransferIsVoidedLongAfterItsDeadlineGetsADayAndThenExpires() {
    String ann = enroll("ann");
    transfer(ann, "t", PRICE);
    refund(ann, "undo", PRICE).expect(201);
    world.pass(Duration.ofDays(9));
    staff.post(ann + "/payments/t/void", TYPO).expect(200);

    world.pass(Duration.ofHours(23));
    assertThat(status(ann)).isEqualTo("pending_payment");
    world.pass(Duration.ofHours(2));
    assertThat(List.of(status(ann), health().text("refunds_owed")))
        .containsExactly("expired", "[]");
  }

  @Test
  void aFailedRefundThatIsSentByBankIsBookedAndMailedSo() {
    staff
        .post(failedRefund(confirmed("ann")) + "/settle", Map.of("reference", "OUT-9"))
        .expect(200);

    assertThat(
            Stream.of("type", "provider", "reference")
                .map(field -> staff.get("/ledger").text("items.1." + field)))
        .containsExactly("refund", "bank", "OUT-9");
    assertThat(mail("ann").get(2)).contains("by bank transfer", "OUT-9").doesNotContain("same way");
  }

  @Test
  void healthAsksForAttentionAtOnceForAFailedRefundAndTellsTheKindsApart() {
    gateway.bank().startRefundsAs(Refund.Status.PENDING);
    refund(confirmed("ann"), "k", rub(100));
    assertThat(health().text("status")).isEqualTo("ok");
    failedRefund(confirmed("bob"));
    assertThat(health().text("status")).isEqualTo("attention");
    transfer(enroll("cy"), "t", rub(30_100));

    assertThat(health().each("refunds_owed", "status"))
        .containsExactlyInAnyOrder("pending", "failed", "manual");
  }

  @Test
  void unmatchedMoneyShowsWhoseItMayBeAndCanBeAssigned() {
    String ann = enroll("ann");
    String charge = gateway.bank().charge("Ana, Java course", PRICE, Payment.Status.SUCCEEDED).id();
    StandIn.Notice notice =
        gateway.signed(
            gateway
                .notices(charge)
                .get(0)
                .body()
                .replaceFirst("\\{", "{\"payer\": \"Ana Lima\", "));
    new Client(school.anyone().site(), World.API, notice.headers())
        .post("/webhooks/gateway", notice.body())
        .expect(200);
    assertThat(
            Stream.of("provider", "payment_id", "named", "payer")
                .map(field -> health().text("unmatched_money.0.payments.0." + field)))
        .containsExactly("gateway", charge, "Ana, Java course", "Ana Lima");
    String assign =
        "/enrollments/"
            + health().text("unmatched_money.0.enrollment_id")
            + "/payments/"
            + charge
            + "/assign";

    staff.post(assign, Map.of("enrollment_id", "enr_typo")).expect(404);
    staff.post(assign, Map.of("enrollment_id", School.idOf(confirmed("bob")))).expect(409);
    staff.post(assign, Map.of("enrollment_id", School.idOf(ann))).expect(200);
    staff.post(assign, Map.of("enrollment_id", School.idOf(ann))).expect(200);
    passAndSweep(Duration.ofMinutes(3));

    assertThat(List.of(status(ann), health().text("status"))).containsExactly("confirmed", "ok");
    assertThat(kindsThatHold("Ana Lima")).isEmpty();
    assertThat(breaches()).isEmpty();
    gateway.bank().dispute(charge, PRICE.amount(), false);
    passAndSweep(Duration.ofMinutes(10));
    assertThat(status(ann))
        .as("reconciliation still finds it under its old name")
        .isEqualTo("cancelled");
  }

  @Test
  void twoTapsAtOnceRecordOneTransferAndNeitherIsRefused() {
    for (String student : List.of("ann", "bob", "cy", "di", "ed", "fay")) {
      String seat = enroll(student);
      Function<School, Response> tap =
          at -> at.staff().post(seat + "/payments", Map.of("reference", student, "amount", PRICE));
      assertThat(atOnce(List.of(tap, tap, tap))).allMatch(reply -> reply.status() < 300);
      assertThat(invoice(seat).each("payments", "payment_id")).hasSize(1);
    }
  }

  @Test
  void aGraduateWhoseTransferIsVoidedDoesNotGetBothTheRestAndTheCertificate() {
    String ann = enroll("ann");
    school.pay(ann, rub(10_000), true);
    transfer(ann, "typo", rub(20_000)).expect(201);
    staff.post(ann + "/completion").expect(200);
    staff.post(ann + "/payments/typo/void", Map.of("reason", "It never came")).expect(200);

    assertThat(school.student("ann").post(ann + "/cancel").text("code"))
        .isEqualTo("course_completed");
    passAndSweep(Duration.ofDays(3));
    assertThat(refunds(ann)).containsExactly("10000.00");
    assertThat(staff.get(ann + "/certificate").text("status")).isEqualTo("revoked");
  }
}
