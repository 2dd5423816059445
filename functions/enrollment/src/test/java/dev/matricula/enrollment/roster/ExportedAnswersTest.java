package dev.matricula.enrollment.roster;

import static dev.matricula.shared.testkit.TestPlatform.START;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.matricula.enrollment.order.OrderFixture;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.testkit.Answer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The columns of an export that only some cohorts have. */
class ExportedAnswersTest extends OrderFixture {
  private static JsonObject question(String id, String kind) {
    return json("id", id, "label", id, "kind", kind);
  }

  private String export() {
    return staff().get(ENROLL + "?format=csv").expect(200).body();
  }

  /** What each line has after the columns that every export has. */
  private List<String> extraCells() {
    return export().lines().map(line -> line.replaceFirst("^.?(\"[^\"]*\",?){11}", "")).toList();
  }

  @Test
  void aPlainCohortHasNone() {
    given(enroll("ann"));

    assertThat(extraCells()).containsExactly("", "");
  }

  @Test
  void eachQuestionHasAColumnInWhichFormulasStayText() {
    given(
        changeCohort(
            "questions",
            List.of(question("why", "text"), question("pc", "yes_no"), question("diet", "text"))),
        enroll("ann", "answers", json("why", "=1+1", "pc", true)),
        enroll("bob", "answers", json("pc", false)));

    assertThat(extraCells())
        .containsExactly(
            "\"answers.why\",\"answers.pc\",\"answers.diet\"",
            "\"'=1+1\",\"yes\",\"\"",
            "\"\",\"no\",\"\"");
  }

  @Test
  void answersOutliveTheirQuestion() {
    given(
        changeCohort("questions", List.of(question("why", "text"))),
        enroll("ann", "answers", json("why", "Fun")),
        changeCohort("questions", null));

    assertThat(extraCells()).containsExactly("\"answers.why\"", "\"Fun\"");
  }

  @Test
  void attendeesHaveTheirOrderAndOthersTheTimeAtWhichTheyAcceptedTheTerms() {
    given(
        changeCohort("terms_url", "https://school.example/t"),
        enroll("ann", "accept_terms", true),
        order(2, "accept_terms", true),
        attendee("cy"));

    assertThat(extraCells())
        .containsExactly(
            "\"order_id\",\"terms_accepted_at\"",
            "\"\",\"" + START + "\"",
            "\"" + id("bea") + "\",\"\"");
  }

  @Test
  void whoeverOwesInstalmentsIsNotExportedAsPaid() {
    given(
        changeCohort("plans", List.of(json("id", "two", "parts", 2, "interval", "P30D"))),
        confirmed("ann", "plan", "two"));

    assertThat(export()).contains("\"no\",\"confirmed\"");
  }

  @ParameterizedTest
  @CsvSource({
    "name, Tom Roe", "email, tom@example.com", "paid, yes", "payment, 200", "status, cancelled",
    "fee, unpaid", "fee, paid", "student_id, tom", "promo_code, none", "locale, uk"
  })
  void anExportImportsToTheSamePeopleWhateverTheyWereAsked(String question, String answer) {
    given(
        changeCohort(
            "terms_url",
            "https://school.example/t",
            "questions",
            List.of(question(question, "text"))),
        confirmed("ann", "accept_terms", true, "answers", json(question, answer)),
        enroll("bob", "accept_terms", true, "answers", json(question, answer)),
        order(2, "accept_terms", true),
        attendee("cy"),
        cohort("d", 9));

    Answer imported = staff().post("/cohorts/d/roster", export()).expect(200);
    settle();

    Answer copy = staff().get("/cohorts/d/enrollments");
    assertThat(copy.each("items", "student"))
        .isEqualTo(staff().get(ENROLL).each("items", "student"));
    assertThat(copy.each("items", "status"))
        .containsExactly("confirmed", "pending_payment", "pending_payment");
    assertThat(Json.readObject(imported.text("columns")).get("answers." + question).getAsString())
        .isEqualTo("ignore");
  }
}
