package dev.matricula.local.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.stories.Demo;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.School;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The routes and events of seats, courses and certificates, on the deployed template. */
@ExtendWith(Tours.class)
class SeatsTourIT {
  private static final School SCHOOL = SharedStack.STACK.school();
  private static final Client STAFF = SCHOOL.staff();
  private static final Visit VISIT = new Visit(SharedStack.STACK);
  private final Client anyone = SCHOOL.anyone();

  @Test
  void aSeatIsQuotedHeldExtendedAndPassedDownTheLine() {
    SCHOOL.createCohort("tour-line", 1, Map.of());
    STAFF.put("/promo-codes/tour", Map.of("percent_off", 50)).expect(201);
    assertThat(anyone.get("/cohorts?limit=1000").each("items", "cohort_id")).contains("tour-line");
    assertThat(anyone.get("/cohorts/tour-line").number("capacity")).isOne();
    assertThat(anyone.get("/cohorts/tour-line/quote?promo_code=tour").number("price.amount"))
        .isEqualTo(School.PRICE.amount() / 2);

    String ann = VISIT.invoiced("tour-ann", "tour-line");
    Client bob = SCHOOL.student("tour-bob");
    String waiting = School.enroll(bob, "tour-line");
    VISIT.until(waiting, "position", "1");
    bob.post("/cohorts/tour-line/enrollments").expect(409);
    assertThat(bob.get("/me").text("id")).isEqualTo("tour-bob");
    assertThat(bob.get("/me/enrollments").each("items", "status")).containsExactly("waitlisted");
    assertThat(STAFF.get("/enrollments?email=tour-bob@example.com").each("items", "cohort_id"))
        .containsExactly("tour-line");
    VISIT.until("/cohorts/tour-line/seats", "waiting", "1");

    STAFF
        .post(ann + "/extend", Map.of("pay_by", Instant.now().plus(Duration.ofDays(5))))
        .expect(200);
    STAFF.post(ann + "/cancel").expect(200);
    VISIT.until(waiting, "status", "pending_payment");
    Demo.await(
        () -> STAFF.post("/students/erase", Map.of("email", School.addressOf("tour-ann"))).status(),
        status -> status == 202);
    Published.await(School.idOf(ann), "enrollment.extended", "enrollment.erased", "invoice.closed");
  }

  @Test
  void anUnpaidSeatIsRemindedOfAndExpires() {
    SCHOOL.createCohort("tour-late", 1, Map.of("payment_window", "PT16S"));
    String late = School.enroll(SCHOOL.student("tour-late"), "tour-late");
    assertThat(VISIT.until(late, "status", "expired").text("reason")).isEqualTo("not_paid_in_time");
    Published.await(School.idOf(late), "enrollment.reminded", "enrollment.expired");
  }

  @Test
  void aStudentIsTransferredAndCertified() {
    SCHOOL.createCohort("tour-old", 1, Map.of());
    SCHOOL.createCohort("tour-new", 1, Map.of("external_id", "lms-7"));
    String cy = VISIT.admitted("tour-cy", "tour-old");
    STAFF.post(cy + "/transfer", Map.of("cohort_id", "tour-new")).expect(200);
    VISIT.until(cy + "/access", "cohort_id", "tour-new");
    String number = VISIT.graduate(cy);
    assertThat(
            STAFF
                .post(
                    "/cohorts/tour-new/completions",
                    Map.of("emails", List.of("tour-cy@example.com", "?")))
                .each("items", "result"))
        .containsExactly("already_completed", "rejected");

    String certificate = "/certificates/" + number;
    STAFF.post(certificate + "/rename", Map.of("name", "Cy Young")).expect(200);
    assertThat(anyone.get(certificate).text("name")).isEqualTo("Cy Young");
    assertThat(anyone.with("Accept", "text/html").get(certificate).body()).contains("Cy Young");
    anyone.get(certificate + "/pdf").expect(200);
    STAFF.post(certificate + "/revoke", Map.of("reason", "Issued by mistake")).expect(200);
    anyone.get(certificate + "/pdf").expect(409);
    Published.await(number, "certificate.issued", "certificate.renamed", "certificate.revoked");

    VISIT.until("/cohorts/tour-new/report", "funnel.certified", "1");
    assertThat(STAFF.get(cy + "/timeline").each("items", "type")).contains("enrollment.confirmed");
    STAFF.post("/ops/rebuild", Map.of("cohort_id", "tour-new")).expect(202);
    Published.await(School.idOf(cy), "enrollment.restated", "invoice.restated", "course.restated");
  }

  @Test
  void aCohortAndAStudentAreCorrected() {
    SCHOOL.createCohort("tour-fixes", 1, Map.of("price", School.PRICE.withAmount(0)));
    Client di =
        anyone.bearing(SCHOOL.token(Map.of("sub", "tour-di", "email", "tour-di@example.com")));
    String seat = School.enroll(di, "tour-fixes");
    VISIT.until(seat + "/access", "status", "open");
    Client editor = STAFF.with("If-Match", STAFF.get("/cohorts/tour-fixes").header("ETag"));
    editor
        .patch("/cohorts/tour-fixes", Map.of("classroom_url", "https://lms.example/new"))
        .expect(200);
    editor.patch("/cohorts/tour-fixes", Map.of("title", "Stale")).expect(412);

    STAFF.post(seat + "/completion").expect(200);
    VISIT.until(seat + "/certificate", "code", "name_needed");
    STAFF.patch(seat + "/student", Map.of("locale", "uk")).expect(200);
    di.put("/me", Map.of("name", "Di Prince")).expect(200);

    Published.await(
        VISIT.until(seat + "/certificate", "name", "Di Prince").text("number"),
        "certificate.name_needed");
    Published.await(School.idOf(seat), "enrollment.cohort_changed", "enrollment.corrected");

    String certificate = "/certificates/" + STAFF.get(seat + "/certificate").text("number");
    STAFF.patch(seat + "/student", Map.of("email", "tour-diana@example.com")).expect(200);
    STAFF.post(seat + "/cancel", Map.of("revoke_certificate", true)).expect(200);
    VISIT.until(certificate, "status", "revoked");
    STAFF.post("/students/erase", Map.of("email", "tour-diana@example.com")).expect(202);
    VISIT.until(certificate, "status", "erased");
  }

  @Test
  void aCohortOfMoreThanOnePageIsImportedAndCancelled() {
    SCHOOL.createCohort("tour-many", 0, Map.of());
    String roster =
        IntStream.range(0, 25)
            .mapToObj(i -> "tour-" + i + "@example.com,Student " + i)
            .collect(Collectors.joining("\n", "email,name\n", "\n"));
    assertThat(
            STAFF
                .with("Content-Type", "text/csv")
                .post("/cohorts/tour-many/roster?notify=false", roster)
                .each("items", "result"))
        .hasSize(25)
        .containsOnly("enrolled");
    assertThat(STAFF.get("/cohorts/tour-many/enrollments?limit=2").text("next_cursor"))
        .isNotEqualTo("null");
    assertThat(STAFF.get("/cohorts/tour-many/enrollments?format=csv").body()).hasLineCount(26);
    assertThat(STAFF.post("/cohorts/tour-many/cancel?dry_run=true").number("students"))
        .isEqualTo(25);
    STAFF.post("/cohorts/tour-many/cancel").expect(202);
    Published.await("tour-many", "cohort.cancelled", "roll_call.continued");
  }
}
