package dev.matricula.local.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.audit.Audit;
import dev.matricula.local.example.ExampleLms;
import dev.matricula.local.sandbox.Bank;
import dev.matricula.local.stack.SamTemplate;
import dev.matricula.local.stack.Stack;
import dev.matricula.local.stack.Tables;
import dev.matricula.local.stories.Demo;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.Network;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import dev.matricula.local.web.Site;
import dev.matricula.notifications.webhooks.SendWebhooks;
import dev.matricula.reporting.operations.DeadLetters;
import dev.matricula.shared.json.Json;
import java.nio.charset.Charset;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import software.amazon.awssdk.services.secretsmanager.SecretsManagerClient;
import software.amazon.awssdk.services.sqs.SqsClient;

/** A term's work on the deployed template. The rules themselves are tested in memory. */
@ExtendWith(Tours.class)
class TermIT {
  private static final Stack STACK = SharedStack.STACK;
  private static final School SCHOOL = STACK.school();
  private static final Client STAFF = SCHOOL.staff();

  private static final Visit VISIT = new Visit(STACK);

  @Test
  void aStudentPaysThroughStripeAndIsRefundedThere() {
    SCHOOL.createCohort("term-stripe", 1, Map.of());
    String enrollment = School.enroll(SCHOOL.student("term-gus"), "term-stripe");
    String checkout =
        SCHOOL
            .anyone()
            .post(
                VISIT.until(enrollment + "/invoice", "status", "open").text("pay_url")
                    + "?provider=stripe")
            .expect(303)
            .header("Location");
    SCHOOL.anyone().post(checkout).expect(303);
    VISIT.until(enrollment, "status", "confirmed");
    STAFF.post(enrollment + "/cancel").expect(200);
    VISIT.until(enrollment + "/invoice", "refunded.amount", "3000000");
    assertThat(STACK.sandbox().stripe().bank().payouts())
        .extracting(Bank.Payout::amount)
        .contains(School.PRICE);
    assertThat(STAFF.get("/ledger?format=csv").body())
        .contains(
            "\"refund\",\"-30000.00\",\"RUB\",\"" + School.idOf(enrollment) + "\",\"stripe\"");
  }

  @Test
  void aRosterIsReadInTheCharsetThatItsRequestNames() {
    SCHOOL.createCohort("term-charset", 5, Map.of());
    byte[] file =
        "Почта;ФИО\r\nivan@example.com;Иван Петров\r\n".getBytes(Charset.forName("windows-1251"));
    Function<String, Response> upload =
        type ->
            new Response(
                Network.INSTANCE.send(
                    Site.call(
                        "POST",
                        STAFF.baseUrl() + "/cohorts/term-charset/roster",
                        STAFF.with("Content-Type", type).headers(),
                        null),
                    file));
    assertThat(upload.apply("text/csv").expect(400).text("code")).isEqualTo("wrong_charset");
    upload.apply("text/csv; charset=windows-1251").expect(200);
    assertThat(STAFF.get("/cohorts/term-charset/enrollments").each("items", "student.name"))
        .containsExactly("Иван Петров");
  }

  @Test
  void anImportedStudentIsTransferredGraduatesAndIsErased() {
    Map<String, Object> started =
        Map.of("starts_at", Instant.now().minusSeconds(60), "external_id", "TERM-2");
    SCHOOL.createCohort("term-1", 1, Map.of());
    SCHOOL.createCohort("term-2", 1, started);
    String enrollment =
        "/enrollments/"
            + STAFF
                .with("Idempotency-Key", "term")
                .with("Content-Type", "text/csv")
                .post(
                    "/cohorts/term-1/roster",
                    "email,name,paid\nterm-ida@example.com,Ida Θεοδώρου,yes\n")
                .text("items.0.enrollment_id");
    VISIT.until(enrollment + "/access", "status", "open");
    STAFF.post(enrollment + "/transfer", Map.of("cohort_id", "term-2")).expect(200);
    VISIT.until(enrollment + "/access", "cohort_id", "term-2");
    assertThat(
            STAFF
                .post(
                    "/cohorts/term-2/completions",
                    Map.of("emails", List.of("term-ida@example.com")))
                .text("items.0.result"))
        .isEqualTo("completed");
    String certificate =
        VISIT.until(enrollment + "/certificate", "status", "valid").text("verify_url");
    assertThat(
            new String(
                Base64.getDecoder()
                    .decode(SCHOOL.anyone().get(certificate + "/pdf").expect(200).body()),
                UTF_8))
        .startsWith("%PDF");
    assertThat(SCHOOL.anyone().with("Accept", "text/html").get(certificate).body())
        .contains("Ida Θεοδώρου");
    STACK.awaitQuiet();

    String secret =
        Tables.physicalIds(STACK.account().aws(), SamTemplate.STACK, "AWS::SecretsManager::Secret")
            .get("WebhookSecret");
    String keys =
        STACK
            .account()
            .aws()
            .client(SecretsManagerClient.builder())
            .getSecretValue(get -> get.secretId(secret))
            .secretString();
    ExampleLms lms = new ExampleLms("whsec_" + Json.read(keys, SendWebhooks.Keys.class).key());
    SharedStack.LMS.calls().forEach(lms::answer);
    assertThat(List.of(lms.members("term-1"), lms.members("TERM-2")))
        .containsExactly(List.of(), List.of("term-ida@example.com"));

    STAFF.post("/students/erase", Map.of("email", "term-ida@example.com")).expect(202);
    STACK.awaitQuiet();
    assertThat(STACK.tables().everything())
        .isNotEmpty()
        .noneMatch(item -> item.json().contains("term-ida") || item.json().contains("Θεοδώρου"));
    assertThat(SamTemplate.file(STACK.logs() + "/functions.log"))
        .contains("enrollment.erased")
        .doesNotContain("@example.com", "Θεοδώρου", "whsec_", "Bearer");
  }

  @Test
  void poisonOnEveryQueueBecomesDeadLettersThatCanBeRedrivenAndDiscarded() {
    SqsClient sqs = STACK.account().aws().client(SqsClient.builder());
    List<String> queues =
        Tables.physicalIds(STACK.account().aws(), SamTemplate.STACK, "AWS::SQS::Queue")
            .values()
            .stream()
            .filter(url -> !url.endsWith(DeadLetters.SUFFIX))
            .toList();
    assertThat(queues).isNotEmpty();
    queues.forEach(queue -> sqs.sendMessage(send -> send.queueUrl(queue).messageBody("poison")));
    Callable<List<String>> letters = () -> STAFF.get("/ops/dead-letters").each("items", "id");
    List<String> first = Demo.await(letters, ids -> ids.size() == queues.size());
    assertThat(STAFF.get("/ops/health").at("dead_letters").getAsJsonObject().size())
        .isEqualTo(queues.size());
    STAFF.post("/ops/dead-letters/" + first.get(0) + "/redrive").expect(202);
    assertThat(STAFF.post("/ops/dead-letters/redrive").number("redriven")).isPositive();
    Demo.await(letters, ids -> ids.size() == queues.size() && Collections.disjoint(ids, first))
        .forEach(id -> STAFF.post("/ops/dead-letters/" + id + "/discard").expect(200));
    assertThat(STAFF.get("/ops/health").text("dead_letters")).isEqualTo("{}");
  }

  @Test
  void aCancelledCohortEmptiesAndItsRebuiltReportIsTheSame() {
    SCHOOL.createCohort("term-off", 1, Map.of());
    List.of("term-jo", "term-kim")
        .forEach(student -> School.enroll(SCHOOL.student(student), "term-off"));
    STAFF.post("/cohorts/term-off/cancel").expect(202);
    STACK.awaitQuiet();
    String report = VISIT.until("/cohorts/term-off/report", "funnel.cancelled", "2").body();
    STAFF.post("/ops/rebuild", Map.of("cohort_id", "term-off")).expect(202);
    List.of("EnrollmentTasks", "PaymentsTasks", "OutboxSweep").forEach(STACK::sweep);
    STACK.awaitQuiet();
    assertThat(STAFF.get("/cohorts/term-off/report").body()).isEqualTo(report);
    assertThat(Audit.of(STACK.tables(), Duration.ofSeconds(30)).breaches()).isEmpty();
  }
}
