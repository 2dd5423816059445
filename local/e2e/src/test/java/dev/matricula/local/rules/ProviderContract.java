package dev.matricula.local.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.sandbox.Bank;
import dev.matricula.local.sandbox.StandIn;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import dev.matricula.local.web.Site;
import dev.matricula.local.world.World;
import dev.matricula.payments.domain.Payment;
import dev.matricula.payments.domain.Refund;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Money;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What must hold with every provider. */
abstract class ProviderContract extends InMemory {
  abstract StandIn provider();

  Bank bank() {
    return provider().bank();
  }

  Response openCheckout(String enrollment) {
    return school
        .anyone()
        .post(invoice(enrollment).text("pay_url") + "?provider=" + provider().name());
  }

  /** Pays through a checkout, with no webhook yet. */
  String pay(String enrollment, Payment.Status status) {
    return bank()
        .payCheckout(School.idOf(openCheckout(enrollment).expect(303).header("Location")), status)
        .id();
  }

  String paid(String enrollment) {
    return announce(pay(enrollment, Payment.Status.SUCCEEDED));
  }

  String announce(String charge) {
    provider().notices(charge).forEach(notice -> post(school, notice).expect(200));
    return charge;
  }

  Response post(School through, StandIn.Notice notice) {
    return new Client(through.anyone().site(), World.API, notice.headers())
        .post("/webhooks/" + provider().name(), notice.body());
  }

  List<Money> refunds() {
    return bank().payouts().stream().map(Bank.Payout::amount).toList();
  }

  List<String> refundStatuses(String enrollment) {
    return invoice(enrollment).each("refunds", "status");
  }

  @Test
  void aCheckoutAsksForWhatIsLeftAndItsPaymentConfirms() {
    String ann = enroll("ann");
    staff.post(ann + "/payments", Map.of("reference", "t1", "amount", rub(10_000))).expect(201);
    paid(ann);
    assertThat(bank().checkouts()).extracting(Bank.Checkout::amount).containsExactly(rub(20_000));
    assertThat(bank().checkouts().get(0).returnUrl()).isEqualTo(invoice(ann).text("pay_url"));
    assertThat(status(ann)).isEqualTo("confirmed");
    assertThat(openCheckout(ann).expect(409).body()).contains("Paid.");
  }

  @Test
  void onePaymentReportedTwiceAtOnceUnderDifferentEventIdsCountsOnce() {
    String ann = enroll("ann");
    String charge = pay(ann, Payment.Status.SUCCEEDED);
    List<StandIn.Notice> twice =
        Stream.concat(provider().notices(charge).stream(), provider().notices(charge).stream())
            .toList();
    assertThat(
            atOnce(
                twice.stream()
                    .<Function<School, Response>>map(notice -> inside -> post(inside, notice))
                    .toList()))
        .allMatch(reply -> reply.status() == 200);
    assertThat(invoice(ann).number("received.amount")).isEqualTo(PRICE.amount());
    assertThat(timeline(ann)).containsOnlyOnce("payment.received", "enrollment.confirmed");
  }

  @Test
  void declinedThenPaidThenDeclinedAgainStaysPaid() {
    String ann = enroll("ann");
    String charge = pay(ann, Payment.Status.FAILED);
    List<StandIn.Notice> declines = provider().notices(charge);
    announce(charge);
    assertThat(status(ann)).isEqualTo("pending_payment");
    bank().conclude(charge, Payment.Status.SUCCEEDED);
    announce(charge);
    declines.forEach(notice -> post(school, notice).expect(200));
    assertThat(invoice(ann).each("payments", "status")).containsExactly("succeeded");
    assertThat(status(ann)).isEqualTo("confirmed");
  }

  @Test
  void paidInTimeWithTheWebhookADayLateKeepsTheSeat() {
    String ann = enroll("ann");
    String charge = pay(ann, Payment.Status.SUCCEEDED);
    world.pass(Duration.ofDays(3));
    assertThat(status(ann)).isEqualTo("confirmed");
    announce(charge);
    assertThat(refunds()).isEmpty();
  }

  @Test
  void aDebitThatTakesLongerThanTheLimitIsRefundedWithAMailThatSaysWhy() {
    String ann = enroll("ann");
    String charge = announce(pay(ann, Payment.Status.PENDING));
    world.pass(Duration.ofDays(22));
    assertThat(status(ann)).isEqualTo("pending_payment");
    world.pass(Duration.ofDays(2));
    assertThat(status(ann)).isEqualTo("expired");
    bank().conclude(charge, Payment.Status.SUCCEEDED);
    announce(charge);
    assertThat(refunds()).containsExactly(PRICE);
    assertThat(status(ann)).isEqualTo("expired");
    assertThat(school.mail("ann").each("items", "text"))
        .filteredOn(text -> text.contains("the seat was already gone"))
        .hasSize(1);
  }

  @Test
  void reconciliationFindsALatePaymentWhoseWebhookIsLost() {
    String ann = enroll("ann");
    String checkout = School.idOf(openCheckout(ann).header("Location"));
    unheard(() -> staff.post(ann + "/cancel").expect(200));
    bank().payCheckout(checkout, Payment.Status.SUCCEEDED);
    passAndSweep(Duration.ofSeconds(10));
    passAndSweep(Duration.ofMinutes(3));
    assertThat(refunds()).containsExactly(PRICE);
  }

  @Test
  void reconciliationFindsALostChargebackAndALostDashboardRefund() {
    String ann = enroll("ann");
    String bob = enroll("bob");
    bank().dispute(paid(ann), PRICE.amount(), false);
    assertThat(bank().payOut(paid(bob), PRICE, null)).isPresent();
    passAndSweep(Duration.ofDays(100));
    assertThat(List.of(staff.get(ann).text("reason"), staff.get(bob).text("reason")))
        .containsOnly("payment_reversed");
    assertThat(staff.get(ann + "/access").text("status")).isEqualTo("closed");
    assertThat(refunds()).hasSize(1);
  }

  @Test
  void aRefundWebhookThatBeatsTheReplyLeavesOneRefundOnRecord() {
    String ann = enroll("ann");
    String charge = paid(ann);
    world
        .hosts()
        .put(
            "sandbox.test",
            call -> {
              Reply reply = world.sandbox().answer(call);
              if (Site.route(call).matches("POST .*/refunds")) {
                provider().announce(charge);
                world.scheduler().pause(Duration.ofSeconds(1));
              }
              return reply;
            });
    staff.post(ann + "/cancel").expect(200);
    assertThat(refundStatuses(ann)).containsExactly("succeeded");
    assertThat(timeline(ann)).containsOnlyOnce("payment.refunded");
  }

  @Test
  void aRefundWhoseReplyIsLostIsNotSentAgainTwoDaysLater() {
    String ann = enroll("ann");
    paid(ann);
    world
        .hosts()
        .put(
            "sandbox.test",
            call -> {
              Reply reply = world.sandbox().answer(call);
              return Site.route(call).matches("POST .*/refunds") ? Reply.empty(504) : reply;
            });
    staff
        .with("Idempotency-Key", "k")
        .post(ann + "/refunds", Map.of("amount", rub(1000), "reason", "goodwill"))
        .expect(201);
    assertThat(refundStatuses(ann)).containsExactly("pending");
    world.hosts().put("sandbox.test", world.sandbox());
    passAndSweep(Duration.ofDays(2));
    assertThat(refunds()).containsExactly(rub(1000));
    assertThat(refundStatuses(ann)).containsExactly("succeeded");
  }

  @Test
  void aRefundThatFailsLaterIsListedAndCanBeRetried() {
    String ann = enroll("ann");
    String charge = paid(ann);
    bank().startRefundsAs(Refund.Status.PENDING);
    staff.post(ann + "/cancel").expect(200);
    assertThat(refundStatuses(ann)).containsExactly("pending");
    for (Refund.Status outcome : List.of(Refund.Status.SUCCEEDED, Refund.Status.FAILED)) {
      bank().conclude(bank().payouts().get(0), outcome);
      announce(charge);
      assertThat(refundStatuses(ann)).containsExactly(Json.word(outcome));
    }
    assertThat(staff.get("/ops/health").each("refunds_owed", "enrollment_id"))
        .containsExactly(School.idOf(ann));
    bank().startRefundsAs(Refund.Status.SUCCEEDED);
    staff.post("/refunds/" + invoice(ann).text("refunds.0.refund_id") + "/retry").expect(200);
    announce(charge);
    assertThat(refundStatuses(ann)).containsExactly("succeeded");
    assertThat(staff.get("/ledger").each("items", "type"))
        .containsExactly("payment", "refund", "refund_reversal", "refund");
    assertThat(staff.get("/ops/health").each("refunds_owed", "enrollment_id")).isEmpty();
  }

  @Test
  void aFailedRefundThatStaffRedoInTheDashboardIsOwedNoMore() {
    String ann = enroll("ann");
    String charge = paid(ann);
    bank().startRefundsAs(Refund.Status.FAILED);
    staff
        .with("Idempotency-Key", "k")
        .post(ann + "/refunds", Map.of("amount", rub(15_000), "reason", "goodwill"))
        .expect(201);
    bank().startRefundsAs(Refund.Status.SUCCEEDED);
    assertThat(bank().payOut(charge, rub(15_000), null)).isPresent();
    announce(charge);
    assertThat(refundStatuses(ann)).containsExactly("cancelled", "succeeded");
    assertThat(status(ann)).isEqualTo("confirmed");
  }

  @Test
  void aProviderThatDoesNotKnowWhatWeAskAboutHasNotSaidUnpaid() {
    String ann = enroll("ann");
    pay(ann, Payment.Status.SUCCEEDED);
    world
        .hosts()
        .put(
            "sandbox.test",
            call ->
                call.uri().getPath().startsWith("/" + provider().name())
                    ? Reply.empty(404)
                    : world.sandbox().answer(call));
    passAndSweep(Duration.ofDays(3));
    world.hosts().put("sandbox.test", world.sandbox());
    passAndSweep(Duration.ofMinutes(11));
    assertThat(status(ann)).isEqualTo("confirmed");
  }

  @Test
  void reconciliationFindsThatADelayedPaymentFailed() {
    String ann = enroll("ann");
    bank().conclude(announce(pay(ann, Payment.Status.PENDING)), Payment.Status.FAILED);
    passAndSweep(Duration.ofMinutes(3));
    assertThat(invoice(ann).each("payments", "status")).containsExactly("failed");
  }

  @Test
  void aPartRefundInTheDashboardKeepsTheSeatAndTheRestEndsIt() {
    String ann = enroll("ann");
    String charge = paid(ann);
    assertThat(bank().payOut(charge, rub(5000), null)).isPresent();
    announce(charge);
    assertThat(status(ann)).isEqualTo("confirmed");
    assertThat(bank().payOut(charge, rub(25_000), null)).isPresent();
    announce(charge);
    assertThat(status(ann)).isEqualTo("cancelled");
    assertThat(refunds()).containsExactly(rub(5000), rub(25_000));
  }

  @Test
  void aPartChargebackThatComesFirstEndsTheEnrollmentAndLeavesTheRestToStaff() {
    String ann = enroll("ann");
    String charge = pay(ann, Payment.Status.SUCCEEDED);
    bank().dispute(charge, rub(10_000).amount(), false);
    List<StandIn.Notice> reversed = new ArrayList<>(provider().notices(charge));
    Collections.reverse(reversed);
    reversed.forEach(notice -> post(school, notice).expect(200));
    assertThat(invoice(ann).number("charged_back.amount")).isEqualTo(rub(10_000).amount());
    world.pass(Duration.ofDays(3));
    assertThat(status(ann)).isEqualTo("cancelled");
    assertThat(refunds()).isEmpty();
    assertThat(health().number("decisions.0.amounts.0.amount")).isEqualTo(2_000_000);
  }

  @Test
  void whileTheProviderIsDownNobodyExpiresAndRefundsWait() {
    String ann = enroll("ann");
    paid(ann);
    String bob = enroll("bob");
    openCheckout(bob).expect(303);
    provider().setDown(true);

    staff.post(ann + "/cancel").expect(200);
    passAndSweep(Duration.ofDays(3));
    assertThat(status(bob)).isEqualTo("pending_payment");
    assertThat(staff.get("/ops/health").each("stuck_sagas", "enrollment_id"))
        .containsExactly(School.idOf(bob));
    assertThat(refundStatuses(ann)).containsExactly("pending");
    provider().setDown(false);
    passAndSweep(Duration.ofMinutes(11));
    assertThat(status(bob)).isEqualTo("expired");
    assertThat(refunds()).containsExactly(PRICE);
  }

  @Test
  void aChangedWebhookOrOneForAProviderWithNoSecretIsRefused() {
    String ann = enroll("ann");
    StandIn.Notice notice = provider().notices(pay(ann, Payment.Status.SUCCEEDED)).get(0);
    post(school, new StandIn.Notice(notice.headers(), notice.body() + " ")).expect(401);
    post(school, new StandIn.Notice(Map.of(), notice.body())).expect(401);
    world.secrets().remove(provider().secretName());
    post(school, notice).expect(401);
    assertThat(invoice(ann).number("received.amount")).isZero();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aStudentWhoCannotPayKeepsTheSeatUntilTheyHaveHadAFairChance(boolean down) {
    String ann = enroll("ann");
    provider().setDown(down);
    provider().setRefusing(!down);
    assertThat(openCheckout(ann).expect(down ? 503 : 409).body()).contains("Your deadline moves");
    assertThat(health().text("status")).isEqualTo("attention");
    assertThat(health().text("checkout_failures.0.reason"))
        .contains(down ? "503" : "cannot take payments yet");

    passAndSweep(Duration.ofDays(9));
    assertThat(status(ann)).isEqualTo("pending_payment");
    assertThat(Instant.parse(staff.get(ann).text("pay_by"))).isAfter(world.now());
    assertThat(world.logs())
        .anyMatch(line -> Integer.valueOf(1).equals(line.get("checkout_failures")));

    provider().setDown(false);
    provider().setRefusing(false);
    world.pass(Duration.ofHours(30));
    assertThat(List.of(status(ann), health().text("checkout_failures")))
        .containsExactly("pending_payment", "[]");
    assertThat(school.subjects("ann", "More time")).isNotEmpty();
    world.pass(Duration.ofDays(1));
    assertThat(status(ann)).isEqualTo("expired");
  }

  @Test
  void aCheckoutThatOpensAtLastLeavesTimeToFinishIt() {
    school.createCohort("c", 1, Map.of("payment_window", "PT1H"));
    String ann = enroll("ann");
    provider().setRefusing(true);
    openCheckout(ann).expect(409);
    provider().setRefusing(false);
    world.pass(Duration.ofMinutes(59));
    String checkout = School.idOf(openCheckout(ann).expect(303).header("Location"));

    world.pass(Duration.ofMinutes(20));
    announce(bank().payCheckout(checkout, Payment.Status.SUCCEEDED).id());

    assertThat(status(ann)).isEqualTo("confirmed");
  }

  @ParameterizedTest
  @CsvSource({"SUCCEEDED, confirmed", "FAILED, expired"})
  void aSeatWaitsForADebitThatWasAuthorisedInTime(Payment.Status outcome, String end) {
    String ann = enroll("ann");
    String charge = announce(pay(ann, Payment.Status.PENDING));
    world.pass(Duration.ofDays(10));

    assertThat(status(ann)).isEqualTo("pending_payment");
    assertThat(school.anyone().get(invoice(ann).text("pay_url")).body())
        .contains("is being processed", "21 days")
        .doesNotContain("<button");
    assertThat(school.mail("ann").each("items", "subject"))
        .as("nobody is asked to pay twice")
        .hasSize(1);

    bank().conclude(charge, outcome);
    announce(charge);
    world.pass(Duration.ofDays(2));
    assertThat(status(ann)).isEqualTo(end);
    assertThat(school.subjects("ann", "More time"))
        .hasSize(outcome == Payment.Status.FAILED ? 1 : 0);
    assertThat(refunds()).isEmpty();
  }

  @Test
  void aDebitAfterADeclinedCardOnTheSameCheckoutIsWaitedFor() {
    String ann = enroll("ann");
    String charge = announce(pay(ann, Payment.Status.FAILED));
    bank().conclude(charge, Payment.Status.PENDING);

    world.pass(Duration.ofDays(5));

    assertThat(status(ann)).isEqualTo("pending_payment");
  }

  @Test
  void anyNumberOfRefundsInTheDashboardLeavesTheRestToGoBack() {
    String ann = enroll("ann");
    String charge = paid(ann);
    IntStream.range(0, 120)
        .forEach(n -> assertThat(bank().payOut(charge, rub(1), null)).isPresent());

    staff.post(ann + "/cancel").expect(200);
    passAndSweep(Duration.ofMinutes(3));

    assertThat(invoice(ann).number("refunded.amount")).isEqualTo(PRICE.amount());
    assertThat(bank().left(bank().get(charge))).isZero();
  }

  @Test
  void aFailedRefundKeepsItsCauseWhenAPartIsRefundedInTheDashboard() {
    String ann = enroll("ann");
    String charge = paid(ann);
    bank().startRefundsAs(Refund.Status.FAILED);
    String refund = "/refunds/" + refund(ann, "k", rub(100)).text("refund_id");
    bank().startRefundsAs(Refund.Status.SUCCEEDED);
    assertThat(bank().payOut(charge, rub(10), null)).isPresent();
    announce(charge);

    Response rest = staff.post(refund + "/retry").expect(200);

    assertThat(List.of(rest.text("cause"), rest.text("amount.amount")))
        .containsExactly("staff", "9000");
    assertThat(invoice(ann).number("refunded.amount")).isEqualTo(10_000);
    assertThat(mail("ann")).noneMatch(text -> text.contains("You paid more"));
  }

  /** The body of the call that opens a checkout for that price. */
  String checkoutRequest(Money price) {
    List<String> bodies = new ArrayList<>();
    school.createCohort("c", 1, Map.of("price", price));
    String ann = enroll("ann");
    world
        .hosts()
        .put(
            "sandbox.test",
            call -> {
              bodies.add(call.body());
              return world.sandbox().answer(call);
            });
    openCheckout(ann).expect(303);
    return bodies.get(0);
  }
}
