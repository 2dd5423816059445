package dev.matricula.local.stories;

import dev.matricula.local.sandbox.Issuer;
import dev.matricula.local.stack.Tables;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.platform.StandardWebhooks;
import dev.matricula.shared.store.Item;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Requests that must be turned away. */
final class RefusalStory {
  private RefusalStory() {}

  static void play(Stage stage) {
    School school = stage.school;
    school.createCohort("guarded", 5, Map.of());
    String enrollment = School.enroll(school.student("fay"), "guarded");
    stage.settle();
    List<Item> before = state(stage);

    String enroll = "/cohorts/guarded/enrollments";
    Client anyone = school.anyone();
    Client mallory = school.student("mallory");
    String forged =
        new Issuer(stage.stack.addresses().sandboxUrl())
            .token(
                new Issuer.Wish(
                    "mallory", "m@example.com", null, null, List.of("staff"), null, null, null));
    refused(stage, "No token", anyone.post(enroll), "401 missing_token");
    refused(stage, "A forged token", anyone.bearing(forged).post(enroll), "401 invalid_token");
    refused(
        stage,
        "An expired token",
        anyone
            .bearing(school.token(Map.of("sub", "m", "email", "m@example.com", "expires_in", -60)))
            .post(enroll),
        "401 invalid_token");
    refused(
        stage,
        "A token for another audience",
        anyone
            .bearing(
                school.token(Map.of("sub", "m", "email", "m@example.com", "audience", "other")))
            .post(enroll),
        "401 invalid_token");
    refused(
        stage, "Reading another student's enrollment", mallory.get(enrollment), "404 not_found");
    refused(stage, "Cancelling it", mallory.post(enrollment + "/cancel"), "404 not_found");
    refused(
        stage,
        "A student changing a cohort",
        mallory.put("/cohorts/guarded", school.terms(1, Map.of())),
        "403 forbidden");

    String paid =
        Json.write(
            Map.of(
                "payment_id",
                "pay_x",
                "enrollment_id",
                School.idOf(enrollment),
                "status",
                "succeeded",
                "amount",
                "30000.00",
                "currency",
                "RUB"));
    Client signedWrongly =
        new Client(
            anyone.site(),
            anyone.baseUrl(),
            StandardWebhooks.sign(List.of("whsec_" + "A".repeat(32)), "msg_1", paid));
    refused(
        stage,
        "A webhook with a bad signature",
        signedWrongly.post("/webhooks/gateway", paid),
        "401 bad_signature");
    refused(stage, "Broken JSON", mallory.post(enroll, "{\"student\":"), "400 malformed_json");
    refused(
        stage,
        "A misspelt field",
        school.staff().put("/cohorts/guarded", school.terms(5, Map.of("prise", 1))),
        "422 invalid prise");
    refused(
        stage,
        "A negative price",
        school
            .staff()
            .put(
                "/cohorts/guarded",
                school.terms(5, Map.of("price", Map.of("amount", -1, "currency", "RUB")))),
        "422 invalid price.amount");
    refused(
        stage, "A body of a megabyte", mallory.post(enroll, "x".repeat(1 << 20)), "413 too_large");
    stage.settle();
    List<Item> after = state(stage);
    stage.expect(
        "Stored items that changed, of " + after.size(),
        Stream.concat(
                after.stream().filter(item -> !before.contains(item)),
                before.stream().filter(item -> !after.contains(item)))
            .count(),
        0L);
  }

  private static void refused(Stage stage, String what, Response reply, String expected) {
    stage.expect(
        what,
        reply.status()
            + " "
            + reply.text("code")
            + (reply.status() == 422 ? " " + reply.text("field") : ""),
        expected);
  }

  /** Every cohort, enrollment and claim, and all that money has left in the book and the index. */
  private static List<Item> state(Stage stage) {
    Tables tables = stage.stack.tables();
    return Stream.concat(
            tables.items("EnrollmentTable").stream(),
            tables.items("PaymentsTable").stream()
                .filter(item -> !item.kind().equals(Ledgers.KIND.name())))
        .toList();
  }
}
