package dev.matricula.enrollment.enrollment;

import static dev.matricula.contracts.enrollment.EnrollmentEvents.ERASED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.SEAT_HELD;
import static dev.matricula.shared.testkit.TestPlatform.START;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.matricula.enrollment.EnrollmentFixture;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.testkit.Answer;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a student says on enrolling: answers, accepted terms, and whom to bill. */
class AnswersTest extends EnrollmentFixture {
  private static final String TERMS = "https://school.example/terms";

  @BeforeEach
  void theCohortAsksThreeQuestions() {
    cohortOf(
        5,
        "questions",
        List.of(
            json("id", "why", "label", "Why?", "required", true),
            json("id", "level", "label", "Level?", "kind", "choice", "choices", List.of("a", "b")),
            json("id", "laptop", "label", "Laptop?", "kind", "yes_no")));
  }

  private Answer answer(Object... answers) {
    return enroll("ann", "answers", json(answers));
  }

  @Test
  void answersAreKeptAndShownToTheStudentAndInTheRoster() {
    JsonObject answers = json("why", "<b>Fun</b>", "level", "b", "laptop", false);
    given(enroll("ann", "answers", answers));

    assertThat(student("ann").get(path("ann")).text("answers")).isEqualTo(answers.toString());
    assertThat(staff().get(ENROLL).each("items", "answers")).containsExactly(answers.toString());
  }

  @Test
  void aFieldThatWasLeftEmptyIsNoAnswer() {
    assertThat(answer("why", "Fun", "level", " ", "laptop", null).text("answers"))
        .isEqualTo(json("why", "Fun").toString());
  }

  @Test
  void noIsAnAnswerToARequiredQuestion() {
    given(
            changeCohort(
                "questions",
                List.of(json("id", "q", "label", "Q", "kind", "yes_no", "required", true))))
        .when(() -> answer("q", false))
        .then(SEAT_HELD);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      null                          | answers.why
      {"why": " "}                  | answers.why
      {"why": 7}                    | answers.why
      {"why": ["a"]}                | answers.why
      {"why": {"a": 1}}             | answers.why
      {"why": "a\\u0000"}           | answers.why
      {"why": "a", "level": "c"}    | answers.level
      {"why": "a", "laptop": "yes"} | answers.laptop
      {"why": "a", "age": "9"}      | answers.age
      ["a"]                         | answers
      """)
  void answersThatDoNotFitAreRefusedByTheirQuestion(String answers, String field) {
    Outcome refused =
        given()
            .when(() -> student("ann").post(ENROLL, "{\"answers\": " + answers + "}"))
            .thenRefused("invalid");

    assertThat(refused.answer().text("field")).isEqualTo(field);
  }

  @ParameterizedTest
  @CsvSource({"2000, 0, 201", "2001, 0, 422", "2000, 1, 422"})
  void anAnswerHas2000CharactersAtMostAndAllOfThem6000(int first, int last, int status) {
    given(
        changeCohort(
            "questions",
            Stream.of("a", "b", "c", "d").map(id -> json("id", id, "label", id)).toList()));

    answer(
            "a",
            "x".repeat(first),
            "b",
            "x".repeat(2000),
            "c",
            "x".repeat(4000 - first),
            "d",
            "x".repeat(last))
        .expect(status);
  }

  @Test
  void aCohortWithoutQuestionsTakesNoAnswers() {
    given(cohortOf(5)).when(() -> answer("why", "Fun")).thenRefused("invalid");
  }

  @Test
  void termsMustBeAcceptedAndTheirAddressAndTheTimeAreKept() {
    given(cohortOf(5, "terms_url", TERMS))
        .when(() -> enroll("ann"))
        .thenRefused("terms_not_accepted");
    given().when(() -> enroll("ann", "accept_terms", false)).thenRefused("terms_not_accepted");

    given(
        at(START.plusSeconds(9)),
        enroll("ann", "accept_terms", true),
        changeCohort("terms_url", TERMS + "2"));

    assertThat(fields(staff().get(path("ann")), "terms.url", "terms.accepted_at"))
        .containsExactly(TERMS, "2030-01-01T00:00:09Z");
  }

  @Test
  void whereThereAreNoTermsNoneAreAccepted() {
    given(cohortOf(5));

    assertThat(enroll("ann", "accept_terms", true).expect(201).text("terms")).isEqualTo("null");
  }

  @Test
  void staffWhoEnrollSomeoneNeedNeitherAnswerNorAccept() {
    Outcome held =
        given(changeCohort("terms_url", TERMS)).when(() -> enrollByStaff("ann")).then(SEAT_HELD);

    assertThat(fields(held.answer(), "answers", "terms")).containsExactly("{}", "null");
  }

  @Test
  void answersAndBillingAreInNoEventAndAreErasedWhileTheAcceptanceStays() {
    given(
        changeCohort("terms_url", TERMS),
        enroll(
            "ann",
            "answers",
            json("why", "Secret wish"),
            "accept_terms",
            true,
            "billing",
            json("name", "Secret Ltd", "country", "DE")),
        cancel("ann"));
    assertThat(shown("ann", "billing.name")).isEqualTo("Secret Ltd");

    given().when(() -> erase("ann@example.com")).then(ERASED);

    assertThat(kindsThatHold("Secret")).isEmpty();
    assertThat(platform.published.toString() + platform.logs).doesNotContain("Secret");
    assertThat(shown("ann", "terms.url")).isEqualTo(TERMS);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      {"name": "A", "country": "XK"}                                  | null
      {"name": " ", "country": "DE"}                                  | billing.name
      {"name": "A"}                                                   | billing.country
      {"name": "A", "country": "de"}                                  | billing.country
      {"name": "A", "country": "ZZ"}                                  | billing.country
      {"name": "A", "country": "DE", "vat_id": " "}                   | billing.vat_id
      {"name": "A", "country": "DE", "address": {"street": " "}}      | billing.address.street
      {"name": "A", "country": "DE", "address": {"postal_code": " "}} | billing.address.postal_code
      {"name": "A", "country": "DE", "address": {"city": " "}}        | billing.address.city
      """)
  void billingIsCheckedFieldByField(String billing, String blamed) {
    Answer answer =
        enroll("ann", "answers", json("why", "Fun"), "billing", Json.readObject(billing));

    assertThat(answer.expect(blamed.equals("null") ? 201 : 422).text("field")).isEqualTo(blamed);
  }
}
