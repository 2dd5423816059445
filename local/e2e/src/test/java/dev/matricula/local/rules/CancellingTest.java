package dev.matricula.local.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CancellingTest extends InMemory {
  private Response cancel(String enrollment, long rubles) {
    return staff.post(enrollment + "/cancel", Map.of("refund", rub(rubles)));
  }

  private String certificate(String enrollment) {
    return staff.get(enrollment + "/certificate").text("status");
  }

  private String paidOutside(String student) {
    return "/enrollments/"
        + staff
            .post(
                "/cohorts/c/roster",
                "email,name,student_id,paid\n"
                    + School.addressOf(student)
                    + ",A B,"
                    + student
                    + ",yes\n")
            .text("items.0.enrollment_id");
  }

  @Test
  void aGraduateGetsNoRefundButMayLeaveWithoutOne() {
    String ann = confirmed("ann");
    staff.post(ann + "/completion");

    assertThat(school.student("ann").post(ann + "/cancel").expect(409).text("code"))
        .isEqualTo("course_completed");
    school.student("ann").post(ann + "/cancel", Map.of("refund", rub(1))).expect(403);
    school.student("ann").post(ann + "/cancel", Map.of("refund", rub(0))).expect(200);

    assertThat(refunds(ann)).isEmpty();
    assertThat(certificate(ann)).isEqualTo("valid");
  }

  @Test
  void aRefundThatBeatsItsCompletionRevokesTheCertificateUntilItIsEarnedAgain() {
    String ann = confirmed("ann");
    unheard(() -> staff.post(ann + "/completion").expect(200));
    school.student("ann").post(ann + "/cancel").expect(200);
    passAndSweep(Duration.ofMinutes(1));
    assertThat(certificate(ann)).isEqualTo("revoked");
    assertThat(school.subjects("ann", "certificate")).isEmpty();

    String again = confirmed("ann");
    staff.post(again + "/completion");
    assertThat(certificate(again)).isEqualTo("valid");
    assertThat(school.subjects("ann", "certificate")).hasSize(1);
  }

  @Test
  void staffWhoCancelAGraduateChooseWhetherToRevoke() {
    List<String> both = Stream.of("ann", "bob").map(this::confirmed).toList();
    both.forEach(each -> staff.post(each + "/completion"));

    staff.post(both.get(0) + "/cancel", Map.of("revoke_certificate", true)).expect(200);
    staff.post(both.get(1) + "/cancel").expect(200);
    staff.post(both.get(1) + "/cancel", Map.of("revoke_certificate", true)).expect(409);

    assertThat(both.stream().map(this::certificate)).containsExactly("revoked", "valid");
  }

  @Test
  void theRefundOfAPartPaidSeatIsHonouredExactlyOrRefused() {
    List<String> both = Stream.of("ann", "bob").map(this::enroll).toList();
    both.forEach(each -> school.pay(each, rub(10_000), true));

    cancel(both.get(0), 0).expect(200);
    assertThat(cancel(both.get(1), 10_001).expect(409).text("code"))
        .isEqualTo("refund_exceeds_kept");
    cancel(both.get(1), 4000).expect(200);

    assertThat(both.stream().map(this::refunds)).containsExactly(List.of(), List.of("4000.00"));
    assertThat(breaches()).isEmpty();
  }

  @Test
  void cancellingAgainWithAnotherAmountIsRefused() {
    String ann = confirmed("ann");
    cancel(ann, 5000).expect(200);
    cancel(ann, 5000).expect(200);
    assertThat(cancel(ann, 6000).expect(409).text("code")).isEqualTo("already_cancelled");
    assertThat(refunds(ann)).containsExactly("5000.00");
  }

  @Test
  void aRefundAboveWhatEarlierOnesLeftIsRefusedOrListedIfTheyRace() {
    List<String> both = Stream.of("ann", "bob").map(this::confirmed).toList();
    refund(both.get(0), "a", rub(25_000));
    cancel(both.get(0), 10_000).expect(409);

    unheard(() -> refund(both.get(1), "b", rub(25_000)));
    cancel(both.get(1), 10_000).expect(200);
    assertThat(
            List.of(
                health().text("decisions.0.cause"), health().text("decisions.0.amounts.0.amount")))
        .containsExactly("refund_fell_short", "500000");
  }

  @Test
  void aPriceThatWasNeverPaidOutsideCanBeVoided() {
    school.createCohort("c", 2, Map.of());
    String ann = paidOutside("ann");
    staff.post(ann + "/cancel").expect(200);

    staff
        .post(ann + "/payments/outside/void", Map.of("reason", "The roster was wrong"))
        .expect(200);

    assertThat(health().text("refunds_owed")).isEqualTo("[]");
    assertThat(staff.get("/cohorts/c/report").text("paid_outside")).isEqualTo("[]");
    assertThat(staff.get("/ledger").text("items")).isEqualTo("[]");
    assertThat(breaches()).isEmpty();
  }

  @Test
  void strayMoneyDoesNotHideAPriceThatWasPaidOutside() {
    school.createCohort("c", 2, Map.of());
    String ann = paidOutside("ann");
    school.pay(ann, rub(100), true);
    cancel(ann, 20_000).expect(200);
    assertThat(refunds(ann)).containsExactly("100.00");
    assertThat(invoice(ann).number("owed.amount")).isEqualTo(2_000_000);
  }

  @Test
  void aSeatThatWasPaidOutsideIsOwedByHandAndReportedApart() {
    school.createCohort("c", 2, Map.of("closes_at", world.now().plusSeconds(600)));
    String ann = paidOutside("ann");
    paidOutside("bob");
    String waiting = paidOutside("cy");
    world.pass(Duration.ofMinutes(11));
    cancel(ann, 20_000).expect(200);

    assertThat(health().each("refunds_owed", "enrollment_id"))
        .containsExactlyInAnyOrder(School.idOf(ann), School.idOf(waiting));
    assertThat(health().each("refunds_owed", "status")).containsOnly("manual");
    assertThat(school.student("ann").get(ann + "/invoice").number("owed.amount"))
        .isEqualTo(2_000_000);
    staff.post("/refunds/" + invoice(ann).text("refunds.0.refund_id") + "/settle").expect(200);

    assertThat(
            Stream.of(
                    "money",
                    "paid_outside.0.received",
                    "paid_outside.0.refunded",
                    "paid_outside.0.owed",
                    "paid_outside.0.kept")
                .map(staff.get("/cohorts/c/report")::text))
        .containsExactly("[]", "9000000", "2000000", "3000000", "4000000");
    assertThat(breaches()).isEmpty();
  }

  @Test
  void mailAndTheInvoiceSayWhatIsLeftToPayAndWhatIsComingBack() {
    String ann = enroll("ann");
    transfer(ann, "part", rub(10_000));
    world.pass(Duration.ofHours(25));
    assertThat(invoice(ann).number("due.amount")).isEqualTo(2_000_000);
    assertThat(school.anyone().get(invoice(ann).text("pay_url")).body()).contains("Left to pay");

    staff.post(ann + "/extend", Map.of("pay_by", world.now().plus(Duration.ofDays(2))));
    world.pass(Duration.ofDays(3));

    assertThat(mail("ann").subList(1, 3))
        .allMatch(text -> text.contains("RUB 20,000.00 is left to pay"));
    assertThat(mail("ann").get(3)).contains("RUB 10,000.00 is coming back");
  }

  @Test
  void theMailAboutACancellationSaysWhatIsComingBack() {
    cancel(confirmed("ann"), 12_000);
    assertThat(mail("ann"))
        .filteredOn(text -> text.contains("has cancelled"))
        .singleElement()
        .asString()
        .contains("RUB 12,000.00 is coming back");
  }

  @Test
  void aCohortsDryRunCountsWhatWouldReallyGoBack() {
    refund(confirmed("ann"), "k", rub(5000));
    school.pay(enroll("bob"), rub(100), true);
    assertThat(staff.post("/cohorts/c/cancel?dry_run=true").number("refund.amount"))
        .isEqualTo(2_510_000);
  }
}
