package dev.matricula.enrollment.cohort;

import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.enrollment.CohortEvents.UPDATED;
import static dev.matricula.shared.testkit.TestPlatform.START;
import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.google.gson.JsonObject;
import dev.matricula.enrollment.EnrollmentFixture;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.testkit.Answer;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What a cohort says of how it is sold. */
class OfferTest extends EnrollmentFixture {
  private static final String OFFER =
      """
      {"description": "# Systems\\nLearn *all* of it.", "schedule": "Mondays at 18:00",
       "ends_at": "2030-03-01T00:00:00Z", "listed": false,
       "price_steps": [{"until": "2030-01-10T00:00:00Z", "price": {"amount": 15000, "currency": "EUR"}}],
       "questions": [{"id": "level", "label": "Level?", "kind": "choice", "choices": ["a", "b"], "required": true}],
       "terms_url": "https://school.example/terms", "withdrawal_period": "PT12H", "admission": "approval",
       "plans": [{"id": "three", "parts": 3, "interval": "PT2H", "grace": "PT1H"}]}
      """;

  private static JsonObject offerIn(Answer cohort) {
    JsonObject shown = Json.readObject(cohort.body());
    shown.keySet().retainAll(Json.readObject(OFFER).keySet());
    return shown;
  }

  private Answer patch(String body) {
    return staff().patch("/cohorts/c", body);
  }

  @BeforeEach
  void aPlainCohort() {
    cohortOf(5);
  }

  @Test
  void aCohortIsListedOpenAndPaidAtOnceUnlessItSaysOtherwise() {
    assertThat(
            fields(
                anyone().get("/cohorts/c"),
                "listed",
                "admission",
                "price_steps",
                "questions",
                "plans",
                "terms_url"))
        .containsExactly("true", "open", "[]", "[]", "[]", "null");
  }

  @Test
  void anyoneSeesTheOfferAsItWasGiven() {
    given().when(() -> patch(OFFER)).then(UPDATED);

    assertThat(offerIn(anyone().get("/cohorts/c"))).isEqualTo(Json.readObject(OFFER));
  }

  @Test
  void puttingBackWhatWasReadChangesNothing() {
    given(patch(OFFER))
        .when(() -> staff().put("/cohorts/c", anyone().get("/cohorts/c").body()))
        .then();
  }

  @Test
  void aPatchOfSomethingElseKeepsTheOfferAndAPutWithoutItDropsIt() {
    JsonObject plain = offerIn(staff().get("/cohorts/c"));
    given(patch(OFFER));

    assertThat(offerIn(changeCohort("title", "New"))).isEqualTo(Json.readObject(OFFER));
    assertThat(offerIn(cohortOf(5))).isEqualTo(plain);
  }

  @Test
  void aNullTakesEachFieldBackToItsDefault() {
    JsonObject plain = offerIn(staff().get("/cohorts/c"));
    JsonObject nulls = json();
    plain.keySet().forEach(field -> nulls.add(field, null));
    given(patch(OFFER));

    assertThat(offerIn(patch(nulls.toString()).expect(200))).isEqualTo(plain);
  }

  @Test
  void aNewDescriptionAloneIsTheNextRevision() {
    Outcome changed = given().when(() -> changeCohort("description", "New")).then(UPDATED);

    assertThat(changed.data(UPDATED).revision()).isEqualTo(2);
    assertThat(anyone().get("/cohorts").each("items", "description")).containsExactly("New");
  }

  @Test
  void longTextsStayOutOfTheItemThatEachSeatRewrites() {
    given(patch(OFFER));

    assertThat(kindsThatHold("Mondays")).containsExactly("brochure");
    assertThat(kindsThatHold("Level?")).containsExactly("brochure");
  }

  @Test
  void aQuestionIsOptionalTextAndAPlanHasAWeekOfGraceUnlessTheySayOtherwise() {
    Answer cohort =
        changeCohort(
            "questions", List.of(json("id", "why", "label", "Why?")),
            "plans", List.of(json("id", "two", "parts", 2, "interval", "P30D")));

    assertThat(fields(cohort, "questions.0.kind", "questions.0.required"))
        .containsExactly("text", "false");
    assertThat(Duration.parse(cohort.text("plans.0.grace"))).isEqualTo(ofDays(7));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      description       | " "
      schedule          | " "
      schedule          | "Mondays\\nTuesdays"
      ends_at           | "2030-02-01T00:00:00Z"
      listed            | "no"
      terms_url         | "javascript:alert(1)"
      withdrawal_period | "PT0S"
      withdrawal_period | "P367D"
      admission         | "lottery"
      price_steps.price | [{"until": "2030-01-05T00:00:00Z", "price": {"amount": 100, "currency": "USD"}}]
      price_steps.until | [{"price": {"amount": 100, "currency": "EUR"}}]
      questions.id      | [{"id": "a b", "label": "A"}]
      questions.id      | [{"id": "a", "label": "A"}, {"id": "a", "label": "B"}]
      questions.label   | [{"id": "a", "label": " "}]
      questions.kind    | [{"id": "a", "label": "A", "kind": "file"}]
      questions.choices | [{"id": "a", "label": "A", "kind": "choice"}]
      questions.choices | [{"id": "a", "label": "A", "choices": ["x"]}]
      questions.choices | [{"id": "a", "label": "A", "kind": "choice", "choices": ["x", "x"]}]
      questions.choices | [{"id": "a", "label": "A", "kind": "choice", "choices": [" "]}]
      questions.choices | [{"id": "a", "label": "A", "kind": "choice", "choices": [null]}]
      questions         | [null]
      plans             | [null]
      plans.id          | [{"id": "a b", "parts": 2, "interval": "P1D"}]
      plans.id          | [{"id": "a", "parts": 2, "interval": "P1D"}, {"id": "a", "parts": 3, "interval": "P1D"}]
      plans.parts       | [{"id": "a", "parts": 1, "interval": "P1D"}]
      plans.parts       | [{"id": "a", "parts": 13, "interval": "P1D"}]
      plans.interval    | [{"id": "a", "parts": 2}]
      plans.interval    | [{"id": "a", "parts": 2, "interval": "PT0.9S"}]
      plans.grace       | [{"id": "a", "parts": 2, "interval": "P1D", "grace": "P181D"}]
      """)
  void anOfferThatMakesNoSenseIsRefusedByItsField(String field, String value) {
    Outcome refused =
        given()
            .when(() -> patch("{\"%s\": %s}".formatted(field.split("\\.", 2)[0], value)))
            .thenRefused("invalid");

    assertThat(refused.answer().text("field")).isEqualTo(field);
  }

  @ParameterizedTest
  @CsvSource({"1, 200", "0, 422", "-1, 422"})
  void eachPriceStepEndsAfterTheOneBefore(int seconds, int status) {
    changeCohort("price_steps", List.of(step(0), step(seconds))).expect(status);
  }

  static Stream<Arguments> limits() {
    return Stream.of(
        limit("description", 10_000, "x"::repeat),
        limit("schedule", 200, "x"::repeat),
        limit("price_steps", 10, many(OfferTest::step)),
        limit("plans", 5, many(n -> json("id", "p" + n, "parts", 12, "interval", "PT1S"))),
        limit("questions", 20, many(n -> json("id", "q" + n, "label", "Q"))),
        limit(
            "questions",
            50,
            size ->
                List.of(
                    json(
                        "id",
                        "q",
                        "label",
                        "Q",
                        "kind",
                        "choice",
                        "choices",
                        many(n -> "c" + n).apply(size)))));
  }

  @ParameterizedTest
  @MethodSource("limits")
  void eachTextAndListHasALimit(String field, int most, Function<Integer, Object> ofSize) {
    changeCohort(field, ofSize.apply(most)).expect(200);
    assertThat(changeCohort(field, ofSize.apply(most + 1)).expect(422).text("field"))
        .startsWith(field);
  }

  private static Arguments limit(String field, int most, Function<Integer, Object> ofSize) {
    return arguments(field, most, ofSize);
  }

  private static Function<Integer, Object> many(Function<Integer, Object> each) {
    return size -> IntStream.range(0, size).boxed().map(each).toList();
  }

  private static JsonObject step(int seconds) {
    return json("until", START.plusSeconds(seconds), "price", eur(100));
  }
}
