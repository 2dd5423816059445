package dev.matricula.local.stories;

import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** A company takes a whole cohort, while someone else waits for a seat in it. */
final class CompanyStory {
  private CompanyStory() {}

  static void play(Demo demo) {
    School school = demo.school;
    Client staff = school.staff();
    school.createCohort("for-teams", 3, Map.of());
    Client hana = school.student("hana");
    String order = School.order(hana, "for-teams", 3);
    demo.expect(
        "Hana orders all 3 seats for Acme", hana.get(order).text("status"), "pending_payment");
    Client ivan = school.student("ivan");
    String waiting = School.enroll(ivan, "for-teams");
    demo.eventually("Ivan comes next, and is", ivan, waiting, "status", "waitlisted");
    String jana = School.nameAttendee(hana, order, "jana");
    String kirill = School.nameAttendee(hana, order, "kirill");
    demo.say("She names", hana.get(order).each("attendees", "name"));

    Map<String, ?> inAMonth = Map.of("pay_by", Instant.now().plus(Duration.ofDays(30)));
    Response credited = staff.post(order + "/credit", inAMonth);
    demo.expect("Staff let Acme in before it pays", credited.text("status"), "on_account");
    demo.eventually("Jana's access", school.student("jana"), jana + "/access", "status", "open");
    demo.lmsHears(kirill, "access.opened");
    int refused = school.student("jana").get(order + "/invoice").status();
    demo.expect("Jana asks for Acme's invoice", refused, 404);

    hana.delete(order + "/attendees/" + School.idOf(kirill)).expect(200);
    demo.eventually("Hana removes Kirill. Her unassigned seats", hana, order, "unassigned", "2");
    demo.lmsHears(kirill, "access.closed");
    demo.settle();
    demo.expect(
        "The seat stays with Acme, so Ivan is", ivan.get(waiting).text("status"), "waitlisted");
    String lev = School.nameAttendee(hana, order, "lev");
    demo.eventually(
        "She names Lev, whose access is", school.student("lev"), lev + "/access", "status", "open");

    Response smaller = staff.post(order + "/cancel", Map.of("seats", 1));
    long total = smaller.number("total.amount");
    demo.expect("Staff release the unused seat. The total, in kopecks", total, 6_000_000L);
    demo.eventually("That seat goes to Ivan, who is", ivan, waiting, "status", "pending_payment");
    demo.eventually("Acme's invoice asks for", hana, order + "/invoice", "due.amount", "" + total);
    Map<String, ?> transfer =
        Map.of("reference", "Acme 1042", "amount", School.PRICE.withAmount(total));
    staff.post(order + "/payments", transfer).expect(201);
    Response paid = demo.eventually("Acme pays by bank", hana, order, "status", "paid");
    demo.expect(
        "Its attendees", paid.each("attendees", "name"), List.of("Student jana", "Student lev"));
  }
}
