package dev.matricula.local.stories;

import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;

/** A student pays in three parts, and is late with the second. */
final class InstalmentStory {
  private InstalmentStory() {}

  static void play(Demo demo) {
    School school = demo.school;
    Map<String, ?> plan = Map.of("id", "monthly", "parts", 3, "interval", "P30D", "grace", "PT4S");
    school.createCohort("in-parts", 5, Map.of("plans", List.of(plan)));
    Client gleb = school.student("gleb");
    demo.expect(
        "The quote's monthly parts, in kopecks",
        gleb.get("/cohorts/in-parts/quote?plan=monthly").each("instalments", "amount.amount"),
        List.of("1000000", "1000000", "1000000"));
    String enrollment = School.enroll(gleb, "in-parts", Map.of("plan", "monthly"));
    String invoice = enrollment + "/invoice";
    String link =
        demo.eventually("Gleb enrolls. His invoice", gleb, invoice, "status", "open")
            .text("pay_url");
    school.checkOut(link);
    demo.eventually("He pays the first part, and is", gleb, enrollment, "status", "confirmed");
    demo.lmsHears(enrollment, "access.opened");

    fallBehind(demo, gleb, enrollment);
    school.checkOut(link);
    String access = enrollment + "/access";
    demo.eventually("He pays by the same link. His access", gleb, access, "status", "open");
    demo.lmsHears(enrollment, "access.opened");

    school.staff().post(enrollment + "/completion").expect(200);
    String certificate = enrollment + "/certificate";
    demo.eventually("He completes. His certificate", gleb, certificate, "code", "payment_needed");
    school.checkOut(link);
    demo.eventually("He pays the last part. His certificate", gleb, certificate, "status", "valid");
    long received = gleb.get(invoice).number("received.amount");
    demo.expect("Money received, in kopecks", received, School.PRICE.amount());
  }

  private static void fallBehind(Demo demo, Client gleb, String enrollment) {
    Client staff = demo.school.staff();
    Instant soon = Instant.now().plusSeconds(8).truncatedTo(ChronoUnit.SECONDS);
    Response moved = staff.patch(enrollment + "/instalments/2", Map.of("due_at", soon));
    demo.say(
        "To save us a month, staff move the second part to",
        moved.expect(200).text("instalments.1.due_at"));
    demo.mail("gleb", "next payment");
    demo.eventually(
        "He does not pay, so it is",
        gleb,
        enrollment + "/invoice",
        "instalments.1.status",
        "overdue");
    String access = enrollment + "/access";
    Response closed =
        demo.eventually("After 4 seconds' grace, his access", gleb, access, "status", "closed");
    demo.expect("The reason", closed.text("reason"), "overdue");
    demo.lmsHears(enrollment, "access.closed");
    demo.expect("His seat is still", gleb.get(enrollment).text("status"), "confirmed");
  }
}
