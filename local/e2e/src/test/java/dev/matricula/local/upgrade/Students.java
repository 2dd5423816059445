package dev.matricula.local.upgrade;

import static dev.matricula.local.web.School.PRICE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.e2e.Sagas;
import dev.matricula.local.e2e.Triggers;
import dev.matricula.local.e2e.Visit;
import dev.matricula.local.sandbox.Bank;
import dev.matricula.local.sandbox.StandIn;
import dev.matricula.local.stack.Stack;
import dev.matricula.local.stories.Demo;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import dev.matricula.payments.domain.Payment;
import dev.matricula.payments.domain.Refund;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import software.amazon.awssdk.services.sfn.model.ExecutionListItem;
import software.amazon.awssdk.services.sfn.model.ExecutionStatus;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.Message;

/**
 * Each method brings a student into one state, and returns the rest of that student's way, which is
 * run once the upgrade is over.
 */
final class Students {
  private final Stack stack;
  private final Visit visit;
  private final School school;
  private final Client staff;
  private final Sagas sagas;
  private final Triggers triggers;
  private final StandIn gateway;

  Students(Visit visit) {
    this.visit = visit;
    stack = visit.stack();
    school = visit.school();
    staff = visit.staff();
    sagas = new Sagas(stack);
    triggers = new Triggers(stack);
    gateway = stack.sandbox().gateway();
    school.createCohort("main", 50, Map.of());
  }

  Runnable held() {
    String seat = holding("held", "main");
    String link = staff.get(seat + "/invoice").text("pay_url");
    return () -> {
      school.checkOut(link);
      isConfirmedByItsFirstSaga("held", seat);
    };
  }

  Runnable partPaid() {
    String seat = holding("part-paid", "main");
    school.pay(seat, PRICE.withAmount(100), true);
    visit.until(seat + "/invoice", "received.amount", "100");
    return () -> {
      school.pay(seat, PRICE.withAmount(PRICE.amount() - 100), true);
      isConfirmedByItsFirstSaga("part-paid", seat);
    };
  }

  Runnable withAPromoCode() {
    staff.put("/promo-codes/half", Map.of("percent_off", 50, "max_uses", 1)).expect(201);
    Map<String, String> code = Map.of("promo_code", "half");
    String seat = School.enroll(school.student("promo"), "main", code);
    awaitWaitingSaga(seat);
    return () -> {
      Response codes =
          Demo.await(
              () -> staff.get("/promo-codes").expect(200),
              found -> !found.each("items", "code").isEmpty());
      assertThat(codes.each("items", "code")).containsExactly("HALF");
      assertThat(codes.each("items", "uses")).containsExactly("1");
      Response second = school.student("promo-2").post("/cohorts/main/enrollments", code);
      assertThat(second.text("code")).isEqualTo("promo_code_used_up");
      school.pay(seat, PRICE.withAmount(PRICE.amount() / 2), true);
      isConfirmedByItsFirstSaga("promo", seat);
    };
  }

  /** One seat, its holder, and three in line, of whom the second has left. */
  Runnable waitlistedOrLeftTheLine() {
    school.createCohort("full", 1, Map.of());
    String holder = visit.admitted("holder", "full");
    String first = waitlisted("first", "1");
    String left = waitlisted("left", "2");
    String last = waitlisted("last", "3");
    school.student("left").post(left + "/cancel").expect(200);
    return () -> {
      assertThat(staff.get(last).number("position")).isEqualTo(2);
      school.student("holder").post(holder + "/cancel").expect(200);
      paysAndIsConfirmed("first", first);
      assertThat(staff.get(last).text("status")).isEqualTo("waitlisted");
      staff.patch("/cohorts/full", Map.of("capacity", 2)).expect(200);
      paysAndIsConfirmed("last", last);
      assertThat(staff.get(left).text("status")).isEqualTo("cancelled");
      isRefunded(holder, "30000.00");
    };
  }

  Runnable confirmed() {
    String seat = visit.admitted("confirmed", "main");
    return () -> {
      visit.graduate(seat);
      isMailedOnce("confirmed", "certificate");
    };
  }

  Runnable certified() {
    String seat = visit.admitted("certified", "main");
    return holdsACertificate("certified", seat, visit.graduate(seat));
  }

  private Runnable holdsACertificate(String student, String seat, String number) {
    String certificate = "/certificates/" + number;
    return () -> {
      assertThat(school.anyone().get(certificate).text("status")).isEqualTo("valid");
      assertThat(school.anyone().get(certificate).text("name")).isEqualTo("Student " + student);
      school.anyone().get(certificate + "/pdf").expect(200);
      assertThat(school.student(student).post(seat + "/cancel").text("code"))
          .isEqualTo("course_completed");
      isMailedOnce(student, "certificate");
    };
  }

  Runnable cancelledWithARefundUnderWay() {
    String seat = visit.admitted("refunded", "main");
    Bank bank = gateway.bank();
    String charge = bank.charges(School.idOf(seat)).get(0).id();
    bank.startRefundsAs(Refund.Status.PENDING);
    staff.post(seat + "/cancel").expect(200);
    Bank.Payout payout = Demo.await(() -> bank.payouts(charge), all -> !all.isEmpty()).get(0);
    bank.startRefundsAs(Refund.Status.SUCCEEDED);
    return () -> {
      assertThat(staff.get(seat + "/invoice").each("refunds", "status")).containsExactly("pending");
      bank.conclude(payout, Refund.Status.SUCCEEDED);
      gateway.announce(charge);
      isRefunded(seat, "30000.00");
      isMailedOnce("refunded", "refunded");
    };
  }

  Runnable expired() {
    school.createCohort("missed", 1, Map.of("payment_window", "PT2S"));
    String seat = School.enroll(school.student("expired"), "missed");
    visit.until(seat, "status", "expired");
    return () -> {
      school.pay(seat, PRICE, true);
      isRefunded(seat, "30000.00");
      assertThat(staff.get(seat).text("status")).isEqualTo("expired");
    };
  }

  Runnable transferred() {
    school.createCohort("later", 1, Map.of());
    String seat = visit.admitted("transferred", "main");
    staff.post(seat + "/transfer", Map.of("cohort_id", "later")).expect(200);
    visit.until(seat + "/access", "cohort_id", "later");
    return () -> {
      visit.graduate(seat);
      visit.until("/cohorts/later/report", "funnel.certified", "1");
    };
  }

  /** Its invoice is paid and has no instalments, and gets a second one. */
  Runnable toBeSurcharged() {
    school.createCohort("dearer", 1, Map.of());
    String seat = visit.admitted("surcharged", "main");
    return () -> {
      String invoice = seat + "/invoice";
      Map<String, ?> move = Map.of("cohort_id", "dearer", "surcharge", PRICE.withAmount(500_000));
      staff.post(seat + "/transfer", move).expect(200);
      school.checkOut(visit.until(invoice, "due.amount", "500000").text("pay_url"));
      Response paid = visit.until(invoice, "status", "paid");
      assertThat(paid.each("instalments", "status")).containsExactly("paid", "paid");
      assertThat(paid.number("received.amount")).isEqualTo(PRICE.amount() + 500_000);
      visit.until(seat + "/access", "cohort_id", "dearer");
      visit.graduate(seat);
    };
  }

  Runnable erased() {
    String seat = visit.admitted("forgotten", "main");
    staff.post(seat + "/cancel").expect(200);
    isRefunded(seat, "30000.00");
    staff.post("/students/erase", Map.of("email", School.addressOf("forgotten"))).expect(202);
    return () -> {
      assertThat(staff.get(seat).text("status")).isEqualTo("cancelled");
      assertThat(stack.tables().everything())
          .isNotEmpty()
          .noneMatch(item -> item.json().contains("forgotten"));
    };
  }

  Runnable withAStoredReply() {
    String seat = visit.admitted("replayed", "main");
    Supplier<Response> refund =
        () ->
            staff
                .with("Idempotency-Key", "once")
                .post(seat + "/refunds", Map.of("amount", PRICE.withAmount(500), "reason", "Late"));
    String reply = refund.get().expect(201).body();
    return () -> {
      assertThat(refund.get().expect(201).body()).isEqualTo(reply);
      assertThat(staff.get(seat + "/invoice").each("refunds", "status")).hasSize(1);
      isRefunded(seat, "5.00");
    };
  }

  /** The confirmation never reaches learning: it is moved as a queue's redrive policy moves it. */
  Runnable withADeadLetter() {
    String seat = holding("parked", "main");
    stack.awaitQuiet();
    triggers.pause("learning-events");
    school.pay(seat, PRICE, true);
    try (SqsClient sqs = stack.account().aws().client(SqsClient.builder())) {
      String queue = triggers.urlOf("LearningQueue");
      Message message =
          Demo.await(
                  () -> sqs.receiveMessage(receive -> receive.queueUrl(queue)).messages(),
                  received -> !received.isEmpty())
              .get(0);
      String dead = triggers.urlOf("LearningDeadQueue");
      sqs.sendMessage(send -> send.queueUrl(dead).messageBody(message.body()));
      sqs.deleteMessage(delete -> delete.queueUrl(queue).receiptHandle(message.receiptHandle()));
    }
    triggers.resume("learning-events");
    visit.until("/ops/health", "dead_letters.learning", "1");
    staff.get(seat + "/access").expect(404);
    return () -> isConfirmedByItsFirstSaga("parked", seat);
  }

  /** A hold whose time runs out. The caller holds its timer back until the code is new. */
  String due(String student) {
    school.createCohort(student, 1, Map.of("payment_window", "PT30S"));
    return holding(student, student);
  }

  Runnable unpaidAtTheDeadline(String seat) {
    return () -> {
      assertThat(statesOfItsOnlySaga(seat)).endsWith("CloseInvoice", "WasItPaid", "Expire", "Done");
      assertThat(staff.get(seat).text("status")).isEqualTo("expired");
    };
  }

  /** Today's payments moves the deadline for a debit, an answer that an old saga does not know. */
  Runnable withADebitOnItsWayAtTheDeadline(String student, String seat) {
    String debit = gateway.bank().charge(School.idOf(seat), PRICE, Payment.Status.PENDING).id();
    return () -> {
      assertThat(sagas.states(seat)).endsWith("WasItPaid", "Expire", "Done");
      assertThat(staff.get(seat).text("status")).isEqualTo("pending_payment");
      gateway.bank().conclude(debit, Payment.Status.SUCCEEDED);
      gateway.announce(debit);
      isConfirmed(student, seat);
    };
  }

  /** The caller has paused whatever would take the payment's events further. */
  Runnable paid(String student, String seat) {
    school.pay(seat, PRICE, true);
    visit.until(seat + "/invoice", "status", "paid");
    assertThat(staff.get(seat).text("status")).isEqualTo("pending_payment");
    return () -> isConfirmedByItsFirstSaga(student, seat);
  }

  /** The caller has paused admission. */
  Runnable requested() {
    school.createCohort("closed", 0, Map.of());
    String seat = School.enroll(school.student("requested"), "closed");
    assertThat(staff.get(seat).text("status")).isEqualTo("requested");
    return () -> {
      assertThat(staff.get(seat).text("status")).isEqualTo("waitlisted");
      staff.patch("/cohorts/closed", Map.of("capacity", 1)).expect(200);
      paysAndIsConfirmed("requested", seat);
    };
  }

  /** A new worker writes the invoice, so an old API asks the provider to send its webhook again. */
  Runnable paysAtAnOldApi() {
    String seat = School.enroll(school.student("old-api"), "main");
    awaitWaitingSaga(seat);
    StandIn.Notice notice = gateway.notices(school.pay(seat, PRICE, false)).get(0);
    Client provider = new Client(staff.site(), staff.baseUrl(), notice.headers());
    provider.post("/webhooks/gateway", notice.body()).expect(503);
    return () -> {
      gateway.announce(gateway.bank().charges(School.idOf(seat)).get(0).id());
      isConfirmedByItsFirstSaga("old-api", seat);
    };
  }

  /** A new API writes the enrollment, so an old worker fails its saga's step, which is retried. */
  Runnable enrollsAheadOfOldWorkers() {
    String seat = School.enroll(school.student("new-api"), "main");
    visit.until(seat + "/invoice", "status", "open");
    school.pay(seat, PRICE, true);
    return () -> isConfirmedByItsFirstSaga("new-api", seat);
  }

  /** The old workers know no such event, and park it. */
  Runnable isCorrectedAheadOfOldWorkers(String seat) {
    staff.patch(seat + "/student", Map.of("name", "Cora Rected")).expect(200);
    Demo.await(
        () -> staff.get("/ops/dead-letters").body(), all -> all.contains("enrollment.corrected"));
    return () ->
        assertThat(staff.get("/certificates/" + visit.graduate(seat)).text("name"))
            .isEqualTo("Cora Rected");
  }

  Runnable graduatesAheadOfOldWorkers(String student, String seat) {
    return holdsACertificate(student, seat, visit.graduate(seat));
  }

  Runnable isCancelledAheadOfOldWorkers(String seat) {
    staff.post(seat + "/cancel", Map.of("refund", PRICE.withAmount(700))).expect(200);
    isRefunded(seat, "7.00");
    return () -> {
      isRefunded(seat, "7.00");
      assertThat(staff.get(seat + "/access").text("status")).isEqualTo("closed");
    };
  }

  /** Enrolls, and returns once the saga waits on its token. */
  String holding(String student, String cohort) {
    String seat = School.enroll(school.student(student), cohort);
    awaitWaitingSaga(seat);
    return seat;
  }

  /** The timer is set only after the token is stored. */
  private void awaitWaitingSaga(String seat) {
    Demo.await(() -> sagas.timers(seat), set -> set > 0);
    assertThat(sagas.executions(seat))
        .map(ExecutionListItem::status)
        .containsExactly(ExecutionStatus.RUNNING);
  }

  private String waitlisted(String student, String position) {
    String seat = School.enroll(school.student(student), "full");
    visit.until(seat, "position", position);
    visit.until(seat, "status", "waitlisted");
    return seat;
  }

  private void paysAndIsConfirmed(String student, String seat) {
    visit.until(seat + "/invoice", "status", "open");
    school.pay(seat, PRICE, true);
    isConfirmed(student, seat);
  }

  private void isConfirmedByItsFirstSaga(String student, String seat) {
    assertThat(statesOfItsOnlySaga(seat)).endsWith("Confirm", "WasItRefused", "Done");
    isConfirmed(student, seat);
  }

  private List<String> statesOfItsOnlySaga(String seat) {
    List<String> states = sagas.states(seat);
    assertThat(sagas.executions(seat)).hasSize(1);
    return states;
  }

  private void isConfirmed(String student, String seat) {
    visit.until(seat + "/access", "status", "open");
    isMailedOnce(student, "confirmed");
  }

  private void isMailedOnce(String student, String word) {
    assertThat(Demo.await(() -> school.subjects(student, word), sent -> !sent.isEmpty()))
        .hasSize(1);
  }

  private void isRefunded(String seat, String amount) {
    visit.until(seat + "/invoice", "refunds.0.status", "succeeded");
    assertThat(school.refunds(seat).each("items", "amount")).containsExactly(amount);
  }
}
