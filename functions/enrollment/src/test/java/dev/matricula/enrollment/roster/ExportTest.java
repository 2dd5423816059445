package dev.matricula.enrollment.roster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.shared.testkit.Answer;
import dev.matricula.shared.testkit.TestPlatform;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** An export imports to the same people. */
class ExportTest extends RosterUploads {
  private void expired(String student) {
    enroll(student);
    after(Duration.ofDays(3));
    command("mark_closing", Map.of("enrollment_id", id(student)));
    command("expire", Map.of("enrollment_id", id(student), "invoice_status", "closed"));
    after(Duration.ofMinutes(1));
  }

  private Answer exportIntoAnotherCohort() {
    cohort("d", 9);
    String export = staff().get("/cohorts/c/enrollments?format=csv").body();
    Answer reply = staff().post("/cohorts/d/roster", export).expect(200);
    settle();
    return reply;
  }

  @Test
  void whoeverHasPaidHereOrOutsideStaysPaid() {
    cohortOf(2);
    confirmed("ann");
    enroll("bo");
    upload("email,name,paid\ncy@example.com,＝Cy,yes\ndi@example.com,Di,no", "");
    assertThat(enrolled("status"))
        .containsExactly("confirmed", "pending_payment", "waitlisted", "waitlisted");
    exportIntoAnotherCohort();
    Answer copy = staff().get("/cohorts/d/enrollments");
    assertThat(copy.each("items", "student")).isEqualTo(enrolled("student"));
    assertThat(copy.each("items", "status"))
        .containsExactly("confirmed", "pending_payment", "confirmed", "pending_payment");
  }

  @Test
  void endedRowsAreSkippedAndSomeoneWhoCameBackIsNot() {
    expired("late");
    given(enroll("ann"), cancel("ann"));
    settle();
    confirmed("ann");
    assertThat(enrolled("status")).containsExactly("expired", "cancelled", "confirmed");
    Answer reply = exportIntoAnotherCohort();
    assertThat(reply.each("items", "result")).containsExactly("skipped", "skipped", "enrolled");
    assertThat(reply.text("items.0.reason")).contains("has ended");
    assertThat(staff().get("/cohorts/d/enrollments").each("items", "status"))
        .containsExactly("confirmed");
  }

  @Test
  void anErasedRowIsSkipped() {
    cohortOf(2, "starts_at", TestPlatform.START).expect(200);
    upload("email,name,paid\nann@example.com,Ann,yes", "");
    settle();
    staff().post("/students/erase", Map.of("email", "ann@example.com")).expect(202);
    Answer reply = exportIntoAnotherCohort();
    assertThat(reply.each("items", "result")).containsExactly("skipped");
    assertThat(reply.text("items.0.reason")).contains("erased");
  }

  @Test
  void anExportOpensInExcelKeepsFormulasAsTextAndImportsAgain() {
    List<String> names = List.of("=1+1", "<b>O'Neil & \"Sons\"</b>", "Two\nlines", "Нгуєн 阮");
    for (String name : names) {
      Map<String, String> student =
          Map.of("email", names.indexOf(name) + "@example.com", "name", name);
      staff().post("/cohorts/c/enrollments", Map.of("student", student)).expect(201);
      after(Duration.ofMinutes(1));
    }
    Answer export = staff().get("/cohorts/c/enrollments?format=csv");
    assertThat(export.headers().get("Content-Type")).isEqualTo("text/csv; charset=utf-8");
    assertThat(export.body())
        .startsWith("\uFEFF\"email\"")
        .contains("\"'=1+1\"", "\"<b>O'Neil & \"\"Sons\"\"</b>\"", "\"Two\nlines\"", "Нгуєн 阮");
    cohort("d", 9);
    staff().post("/cohorts/d/roster", export.body()).expect(200);
    assertThat(staff().get("/cohorts/d/enrollments").each("items", "student.name"))
        .isEqualTo(names);
  }
}
