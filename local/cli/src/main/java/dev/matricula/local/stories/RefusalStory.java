package dev.matricula.local.stories;

import dev.matricula.local.sandbox.Issuer;
import dev.matricula.local.stack.Tables;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.platform.StandardWebhooks;
import dev.matricula.shared.store.Item;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Requests that must be turned away. */
final class RefusalStory {
  private static final String COHORT = "/cohorts/guarded";
  private static final String ENROLL = COHORT + "/enrollments";

  private RefusalStory() {}

  static void play(Demo demo) {
    School school = demo.school;
    school.createCohort("guarded", 5, Map.of());
    String enrollment = School.enroll(school.student("fay"), "guarded");
    demo.settle();
    List<Item> before = state(demo);
    Client mallory = school.student("mallory");
    badTokens(demo);
    refused(demo, "Reading another student's enrollment", mallory.get(enrollment), "404 not_found");
    refused(demo, "Cancelling it", mallory.post(enrollment + "/cancel"), "404 not_found");
    Response changed = mallory.put(COHORT, school.terms(1, Map.of()));
    refused(demo, "A student changing a cohort", changed, "403 forbidden");
    badSignature(demo, enrollment);
    badInput(demo, mallory);
    demo.settle();
    List<Item> after = state(demo);
    int differences =
        Lists.without(after, before::contains).size()
            + Lists.without(before, after::contains).size();
    demo.expect("Stored items that changed, of " + after.size(), differences, 0);
  }

  private static void badTokens(Demo demo) {
    School school = demo.school;
    Client anyone = school.anyone();
    String staff =
        Json.write(Map.of("sub", "mallory", "email", "m@example.com", "roles", List.of("staff")));
    String forged = new Issuer(school.sandbox().baseUrl()).token(staff);
    String expired = school.token(Map.of("sub", "m", "email", "m@example.com", "expires_in", -60));
    String other = school.token(Map.of("sub", "m", "email", "m@example.com", "audience", "other"));
    String invalid = "401 invalid_token";
    refused(demo, "No token", anyone.post(ENROLL), "401 missing_token");
    refused(demo, "A forged token", anyone.bearing(forged).post(ENROLL), invalid);
    refused(demo, "An expired token", anyone.bearing(expired).post(ENROLL), invalid);
    refused(demo, "A token for another audience", anyone.bearing(other).post(ENROLL), invalid);
  }

  private static void badSignature(Demo demo, String enrollment) {
    String paid =
        """
        {"payment_id": "pay_x", "enrollment_id": "%s", "status": "succeeded",
         "amount": "30000.00", "currency": "RUB"}"""
            .formatted(School.idOf(enrollment));
    Map<String, String> headers =
        StandardWebhooks.sign(List.of("whsec_" + "A".repeat(32)), "msg_1", paid);
    Client anyone = demo.school.anyone();
    Response reply =
        new Client(anyone.site(), anyone.baseUrl(), headers).post("/webhooks/gateway", paid);
    refused(demo, "A webhook with a bad signature", reply, "401 bad_signature");
  }

  private static void badInput(Demo demo, Client student) {
    Client staff = demo.school.staff();
    Object misspelt = demo.school.terms(5, Map.of("prise", 1));
    Object negative =
        demo.school.terms(5, Map.of("price", Map.of("amount", -1, "currency", "RUB")));
    String megabyte = "x".repeat(1 << 20);
    refused(demo, "Broken JSON", student.post(ENROLL, "{\"student\":"), "400 malformed_json");
    refused(demo, "A misspelt field", staff.put(COHORT, misspelt), "422 invalid prise");
    refused(demo, "A negative price", staff.put(COHORT, negative), "422 invalid price.amount");
    refused(demo, "A body of a megabyte", student.post(ENROLL, megabyte), "413 too_large");
  }

  private static void refused(Demo demo, String what, Response reply, String expected) {
    String field = reply.status() == 422 ? " " + reply.text("field") : "";
    demo.expect(what, reply.status() + " " + reply.text("code") + field, expected);
  }

  /** Every cohort, enrollment and claim, and all that money has left in the book and the index. */
  private static List<Item> state(Demo demo) {
    Tables tables = demo.stack.tables();
    return Stream.concat(
            tables.items("EnrollmentTable").stream(),
            tables.items("PaymentsTable").stream()
                .filter(item -> !item.kind().equals(Ledgers.KIND.name())))
        .toList();
  }
}
