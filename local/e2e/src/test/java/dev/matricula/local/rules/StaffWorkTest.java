package dev.matricula.local.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.EnrollmentEvents;
import dev.matricula.local.audit.Audit;
import dev.matricula.local.audit.Snapshot;
import dev.matricula.local.sandbox.Bank;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import dev.matricula.local.world.FaultPolicy;
import dev.matricula.notifications.mail.Mailer;
import dev.matricula.shared.inbox.InboxEntry;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.outbox.Event;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StaffWorkTest extends InMemory {
  private Response transfer(String enrollment, String cohort) {
    return staff.post(enrollment + "/transfer", Map.of("cohort_id", cohort));
  }

  @Test
  void aTransferKeepsTheIdAndPriceMovesTheAccessAndFreesTheOldSeat() {
    school.createCohort("c", 1, Map.of());
    school.createCohort("d", 1, Map.of("price", rub(1), "classroom_url", "https://lms.example/d"));
    String ann = confirmed("ann");
    String bob = enroll("bob");
    assertThat(transfer(ann, "d").expect(200).number("price.amount")).isEqualTo(PRICE.amount());
    assertThat(staff.get(ann + "/access").text("classroom_url")).isEqualTo("https://lms.example/d");
    assertThat(status(bob)).isEqualTo("pending_payment");
    assertThat(
            List.of(
                staff.get("/cohorts/c/report").text("money"),
                staff.get("/cohorts/d/report").text("money.0.received")))
        .containsExactly("[]", "3000000");
    assertThat(school.subjects("ann", "moved")).hasSize(1);
  }

  @Test
  void cancellingACohortOf500RefundsEachOnceThoughItKeepsBeingInterrupted() {
    school.createCohort("c", 500, Map.of());
    IntStream.range(0, 500).forEach(n -> school.pay(enroll("s" + n), PRICE, true));
    Response outlook = staff.post("/cohorts/c/cancel?dry_run=true").expect(200);
    assertThat(List.of(outlook.number("students"), outlook.number("refund.amount")))
        .containsExactly(500L, 500 * PRICE.amount());
    hasty.staff().post("/cohorts/c/cancel").expect(202);
    world.setFaultPolicy(
        fault ->
            Json.word(fault).matches("crash.*|.*reply_lost|message_duplicated")
                && world.random().nextInt(20) == 0);
    IntStream.range(0, 10).forEach(minute -> passAndSweep(Duration.ofMinutes(1)));
    world.setFaultPolicy(FaultPolicy.NONE);
    IntStream.range(0, 3).forEach(hour -> passAndSweep(Duration.ofHours(1)));
    Bank bank = world.sandbox().gateway().bank();
    assertThat(bank.payouts()).hasSize(500).allMatch(payout -> payout.amount().equals(PRICE));
    assertThat(bank.askedTwice()).isEmpty();
    assertThat(
            world.mail().stream()
                .filter(mail -> mail.text().contains("will not take place"))
                .map(Mailer.Mail::to)
                .distinct())
        .hasSize(500);
    assertThat(Audit.atRest(Snapshot.of(world.tables().everything()), world.now()).breaches())
        .isEmpty();
  }

  @Test
  void afterAnErasureNoTableNamesTheStudentEvenWhenOldEventsComeAgain() {
    school.createCohort("c", 5, Map.of("starts_at", world.now().plus(Duration.ofDays(1))));
    String ann =
        "/enrollments/"
            + school
                .student("ann")
                .with("Idempotency-Key", "k")
                .post("/cohorts/c/enrollments")
                .text("enrollment_id");
    school.pay(ann, PRICE, true);
    staff.post(ann + "/completion").expect(200);
    List<Event> old = List.copyOf(world.messaging().published());
    Runnable poison =
        () ->
            old.stream()
                .filter(event -> event.is(EnrollmentEvents.CONFIRMED))
                .map(event -> Json.write(Map.of("detail", event)))
                .forEach(
                    body ->
                        List.of(body.replace("\"version\":1", "\"version\":9"), body + "!")
                            .forEach(bad -> world.messaging().send("LearningQueue", bad)));
    poison.run();
    Map<String, String> erase = Map.of("email", "Ann@example.com");
    assertThat(staff.post("/students/erase", erase).expect(409).text("code"))
        .isEqualTo("student_has_seat");
    world.pass(Duration.ofDays(2));
    assertThat(kindsThatHold("Student ann"))
        .contains("enrollment", "pass", "certificate", "mailbox", "dead_letter");
    int mailed = world.mail().size();

    staff.post("/students/erase", erase).expect(202);
    world
        .store()
        .discard(
            "CertificationTable",
            old.stream().map(event -> InboxEntry.key(event.eventId())).toList());
    world
        .store()
        .discard(
            "LearningTable", old.stream().map(event -> InboxEntry.key(event.eventId())).toList());
    old.forEach(world.messaging()::publish);
    poison.run();
    world.pass(Duration.ofMinutes(1));
    assertThat(kindsThatHold("Student ann")).isEmpty();
    assertThat(kindsThatHold("ann@")).isEmpty();
    assertThat(world.logs().toString() + world.machines().inputs())
        .doesNotContain("ann@", "Student ann");
    assertThat(world.mail()).hasSize(mailed);
    assertThat(invoice(ann).number("received.amount")).isEqualTo(PRICE.amount());
    assertThat(staff.get("/enrollments?email=ann@example.com").each("items", "status")).isEmpty();
  }

  @Test
  void staffFindAStudentByAddressAndSeeWhoDidWhat() {
    String ann = confirmed("ann");
    staff.post(ann + "/cancel");
    assertThat(staff.get("/enrollments?email=ANN@example.com").each("items", "enrollment_id"))
        .containsExactly(School.idOf(ann));
    Response timeline = staff.get(ann + "/timeline");
    assertThat(
            Stream.of(
                    "enrollment.seat_held",
                    "payment.received",
                    "enrollment.confirmed",
                    "enrollment.cancelled")
                .map(
                    type ->
                        timeline.text(
                            "items." + timeline.each("items", "type").indexOf(type) + ".actor")))
        .containsExactly("student", "provider", "system", "staff:staff-1");
    assertThat(staff.get("/cohorts/c/report").text("money.0.refunded")).isEqualTo("3000000");
  }
}
