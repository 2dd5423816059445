package dev.matricula.local.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.web.Response;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** An export imports to the same people. */
class RosterExportTest extends RosterUploads {
  private Response exportIntoAnotherCohort() {
    school.createCohort("d", 9, Map.of());
    String export = staff.get("/cohorts/c/enrollments?format=csv").body();
    return staff.post("/cohorts/d/roster", export).expect(200);
  }

  @Test
  void whoeverHasPaidHereOrOutsideStaysPaid() {
    staff.put("/cohorts/c", school.terms(2, Map.of())).expect(200);
    confirmed("ann");
    enroll("bo");
    upload("email,name,paid\ncy@example.com,＝Cy,yes\ndi@example.com,Di,no", "");
    assertThat(enrolled("status"))
        .containsExactly("confirmed", "pending_payment", "waitlisted", "waitlisted");
    exportIntoAnotherCohort();
    Response copy = staff.get("/cohorts/d/enrollments");
    assertThat(copy.each("items", "student")).isEqualTo(enrolled("student"));
    assertThat(copy.each("items", "status"))
        .containsExactly("confirmed", "pending_payment", "confirmed", "pending_payment");
  }

  @Test
  void endedRowsAreSkippedAndSomeoneWhoCameBackIsNot() {
    enroll("late");
    passAndSweep(Duration.ofDays(3));
    staff.post(enroll("ann") + "/cancel").expect(200);
    confirmed("ann");
    assertThat(enrolled("status")).containsExactly("expired", "cancelled", "confirmed");
    Response reply = exportIntoAnotherCohort();
    assertThat(reply.each("items", "result")).containsExactly("skipped", "skipped", "enrolled");
    assertThat(reply.text("items.0.reason")).contains("has ended");
    assertThat(staff.get("/cohorts/d/enrollments").each("items", "status"))
        .containsExactly("confirmed");
  }

  @Test
  void anErasedRowIsSkipped() {
    staff.put("/cohorts/c", school.terms(2, Map.of("starts_at", world.now()))).expect(200);
    upload("email,name,paid\nann@example.com,Ann,yes", "");
    staff.post("/students/erase", Map.of("email", "ann@example.com")).expect(202);
    Response reply = exportIntoAnotherCohort();
    assertThat(reply.each("items", "result")).containsExactly("skipped");
    assertThat(reply.text("items.0.reason")).contains("erased");
  }
}
