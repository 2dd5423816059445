package dev.matricula.local.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.web.Response;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RosterTest extends RosterUploads {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "email,name\nann@example.com,\"O'Neil, Ann\"\nbob@example.com,Боб Ли",
        "\uFEFFE-mail;Full name\r\nAnn@Example.com;O'Neil, Ann\r\nbob@example.com;Боб Ли\r\n;\r\n",
        "Spring intake, \"final\"\n\nNotes\t NAME \tEmail Address\nx\t O'Neil, Ann \t ann@example.com\u00A0\n\n\tБоб Ли\tbob@example.com\n",
        "sep=;\r\"email\";\"name\"\r\"mailto:ann@example.com\"; \"O'Neil, Ann\"\rbob@example.com;Боб Ли\r",
        "Имя;Фамилия;Эл. почта\nO'Neil,;Ann;ann@example.com\nБоб;Ли;bob@example.com\n"
      })
  void aFileAsPeopleSaveItGivesTheSameStudents(String csv) {
    assertThat(upload(csv, "").expect(200).each("items", "result"))
        .containsExactly("enrolled", "enrolled");
    assertThat(enrolled("student.email")).containsExactly("ann@example.com", "bob@example.com");
    assertThat(enrolled("student.name")).containsExactly("O'Neil, Ann", "Боб Ли");
  }

  @Test
  void aRepeatedOrBadRowIsReportedByNumberAndARerunAddsNobody() {
    String csv =
        "email,name,paid\nann@example.com,Ann,\n\nANN@example.com,Ann again,\nbob,Bob,\ncy@example.com,Cy,maybe\ndi@example.com,Lee, Di,no\n";
    Response first = upload(csv, "");
    assertThat(first.each("items", "row")).containsExactly("2", "4", "5", "6", "7");
    assertThat(first.each("items", "result"))
        .containsExactly("enrolled", "skipped", "rejected", "rejected", "rejected");
    assertThat(first.each("items", "reason").toString())
        .contains("row 2", "email must", "paid must", "more cells");
    staff.post("/enrollments/" + first.text("items.0.enrollment_id") + "/cancel").expect(200);
    assertThat(upload(csv, "").text("items.0.result")).isEqualTo("skipped");
    assertThat(enrolled("status")).containsExactly("cancelled");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      name,phone\\nAnn,1 | missing_column
      email,E-mail,name\\na@example.com,b@example.com,A | ambiguous_column
      email,name\\na@example.com,"Ann\\nb@example.com,Bob | malformed_csv
      email,name,notes\\na@example.com,Ann,"tall\\nb@example.com,Bob,short | malformed_csv
      """)
  void anAmbiguousFileIsRefusedWhole(String csv, String code) {
    assertThat(upload(csv.replace("\\n", "\n"), "").text("code")).isEqualTo(code);
    assertThat(enrolled("status")).isEmpty();
  }

  @Test
  void whatASpreadsheetDoesToCellsIsUndoneOrReported() {
    String csv =
        "email,name,student_id,paid\nann@example.com,Ann\u00A0Lee\0,12.0,1.0\nbob@example.com,Bob,1.08E+20,\ncy@example.com,\u001b[32mCy,,\n";
    assertThat(upload(csv, "").each("items", "reason").toString())
        .contains("student_id was rounded", "name must hold no control");
    assertThat(List.of(enrolled("student.name"), enrolled("student.id"), enrolled("status")))
        .containsExactly(List.of("Ann Lee"), List.of("12"), List.of("confirmed"));
  }

  @Test
  void afterClosingRowsBeyondTheFreeSeatsAreRejectedUntilThereIsRoom() {
    Map<String, Object> started = Map.of("starts_at", world.now());
    staff.put("/cohorts/c", school.terms(1, started)).expect(200);
    String csv = "email,name\nann@example.com,Ann\nbob@example.com,Bob\n";
    assertThat(upload(csv, "").each("items", "result")).containsExactly("enrolled", "rejected");
    staff.put("/cohorts/c", school.terms(2, started)).expect(200);
    assertThat(upload(csv, "").each("items", "result")).containsExactly("skipped", "enrolled");
    assertThat(enrolled("status")).containsExactly("pending_payment", "pending_payment");
  }

  @Test
  void aDryRunForetellsTheResultAndChangesNothing() {
    staff.put("/promo-codes/one", Map.of("percent_off", 10, "max_uses", 1));
    String csv = "email,name,promo_code\nann@example.com,Ann,one\nbob@example.com,Bob,one\n";
    assertThat(upload(csv, "?dry_run=true").each("items", "result"))
        .containsExactly("enrolled", "rejected");
    upload(csv, "?dryrun=true").expect(422);
    assertThat(enrolled("status")).isEmpty();
    assertThat(upload(csv, "").each("items", "result")).containsExactly("enrolled", "rejected");
  }

  @Test
  void paidRowsAreConfirmedWithNoInvoiceAndNoMailIfStaffSaySo() {
    Response result =
        upload(
            "email,name,student_id,paid\nann@example.com,Ann,ann,Yes\nbob@example.com,Bob,,no\n",
            "?notify=false");
    String ann = "/enrollments/" + result.text("items.0.enrollment_id");
    assertThat(enrolled("status")).containsExactly("confirmed", "pending_payment");
    invoice(ann).expect(404);
    assertThat(world.mail())
        .as("nobody gets a deadline without being told")
        .singleElement()
        .satisfies(
            mail ->
                assertThat(mail.to().value() + mail.text()).contains("bob@example.com", "/pay/"));
    assertThat(school.student("ann").post(ann + "/cancel").text("code")).isEqualTo("paid_outside");
  }

  @Test
  void fiveThousandRowsAreSeatedInTheirOrderAndOneMoreIsRefused() {
    String csv =
        "email,name\n"
            + IntStream.range(0, 5000)
                .mapToObj(n -> "s" + n + "@example.com,S " + n + "\n")
                .collect(Collectors.joining());
    upload(csv + "more@example.com,More\n", "").expect(413);
    Response result =
        staff.with("Idempotency-Key", "k").post("/cohorts/c/roster?notify=false", csv);
    assertThat(result.body().split("\"enrolled\"", -1)).hasSize(5001);
    world.pass(Duration.ofMinutes(1));
    assertThat(enrolled("status").lastIndexOf("pending_payment")).isEqualTo(19);
    assertThat(
            staff.get("/cohorts/c/enrollments?email=s4999@example.com").number("items.0.position"))
        .isEqualTo(4980);
  }

  @Test
  void anExportOpensInExcelKeepsFormulasAsTextAndImportsAgain() {
    List<String> names = List.of("=1+1", "<b>O'Neil & \"Sons\"</b>", "Two\nlines", "Нгуєн 阮");
    names.forEach(
        name ->
            staff
                .post(
                    "/cohorts/c/enrollments",
                    Map.of(
                        "student",
                        Map.of("email", names.indexOf(name) + "@example.com", "name", name)))
                .expect(201));
    Response export = staff.get("/cohorts/c/enrollments?format=csv");
    assertThat(export.header("Content-Type")).isEqualTo("text/csv; charset=utf-8");
    assertThat(export.body())
        .startsWith("\uFEFF\"email\"")
        .contains("\"'=1+1\"", "\"<b>O'Neil & \"\"Sons\"\"</b>\"", "\"Two\nlines\"", "Нгуєн 阮");
    school.createCohort("d", 9, Map.of());
    staff.post("/cohorts/d/roster", export.body()).expect(200);
    assertThat(staff.get("/cohorts/d/enrollments").each("items", "student.name")).isEqualTo(names);
  }
}
