package dev.matricula.shared.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.google.gson.JsonObject;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Rules;
import dev.matricula.shared.kernel.Text;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
  record CohortId(String value) implements Text {
    CohortId {
      Rules.id(value);
    }
  }

  enum Pace {
    SELF_PACED,
    LIVE
  }

  record Order(
      String fullName,
      Money price,
      @Nullable Instant at,
      @Nullable List<CohortId> cohorts,
      @Nullable List<Money> parts,
      @Nullable Integer seats,
      @Nullable Boolean gift,
      @Nullable LocalDate day,
      @Nullable Duration window,
      @Nullable ZoneId zone,
      @Nullable Pace pace) {}

  private static final String GOOD =
      "\"full_name\":\"a\",\"price\":{\"amount\":1,\"currency\":\"EUR\"}";

  private static Refusal refusal(String json) {
    return catchThrowableOfType(Refusal.class, () -> Json.readRequest(json, Order.class));
  }

  private static void assertInvalid(Refusal refusal, String message) {
    assertThat(refusal).hasMessage(message + ".");
    assertThat(refusal.code()).isEqualTo("invalid");
    assertThat(refusal.details()).containsEntry("field", message.split(" ", 2)[0]);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      "prise":1 | prise is not a known field
      "prise":null | prise is not a known field
      "fullName":"b" | fullName is not a known field
      "full_name":"b" | full_name must appear only once
      "at":"2030-01-01T00:00:00" | at must be an RFC 3339 time with an offset, from 1970 on
      "at":"1969-12-31T23:59:59Z" | at must be an RFC 3339 time with an offset, from 1970 on
      "at":"+999999999-01-01T00:00:00Z" | at must be an RFC 3339 time with an offset, from 1970 on
      "cohorts":"a" | cohorts must be an array
      "cohorts":[null] | cohorts must not hold null
      "cohorts":[1] | cohorts must be text
      "parts":[{"amount":1}] | parts.currency is required
      "seats":"1" | seats must be a whole number in plain digits, within range
      "seats":1.0 | seats must be a whole number in plain digits, within range
      "seats":1e2 | seats must be a whole number in plain digits, within range
      "seats":2147483648 | seats must be a whole number in plain digits, within range
      "gift":"true" | gift must be true or false
      "day":"2030-02-30" | day must be a date, such as 2030-01-31
      "window":"2 days" | window must be an ISO 8601 duration, such as PT48H
      "zone":"Mars" | zone must be a time zone, such as Europe/Kyiv
      "pace":"LIVE" | pace must be one of self_paced, live
      """)
  void theFieldAtFaultIsNamed(String member, String message) {
    assertInvalid(refusal("{" + GOOD + "," + member + "}"), message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      null | price is required
      [] | price must be an object
      {"amount":1} | price.currency is required
      {"currency":"EUR"} | price.amount is required
      {"amount":null,"currency":"EUR"} | price.amount is required
      {"amount":1,"amount":2} | price.amount must appear only once
      {"amount":1,"cents":2} | price.cents is not a known field
      {"amount":1.5} | price.amount must be a whole number in plain digits, within range
      {"currency":7} | price.currency must be text, with no NUL in it
      {"currency":"\\u0000"} | price.currency must be text, with no NUL in it
      {"amount":1,"currency":"eur"} | price.currency must be an ISO 4217 code in capitals, such as EUR
      """)
  void aNestedFieldIsNamedByItsPath(String price, String message) {
    assertInvalid(refusal("{\"full_name\":\"a\",\"price\":" + price + "}"), message);
  }

  @Test
  void aTreeIsHeldToTheSameRules() {
    JsonObject tree = Json.readObject("{\"full_name\":\"a\",\"price\":{\"amount\":1}}");
    assertInvalid(
        catchThrowableOfType(Refusal.class, () -> Json.read(tree, Order.class)),
        "price.currency is required");
  }

  @Test
  void aTextValueThatRefusesItselfIsNamed() {
    assertThat(refusal("{" + GOOD + ",\"cohorts\":[\"a b\"]}").details())
        .containsEntry("field", "cohorts");
  }

  @ParameterizedTest
  @ValueSource(strings = {"null", "[]", "7"})
  void aBodyIsAnObject(String json) {
    assertThat(refusal(json)).hasMessage("The value must be an object.");
  }

  @Test
  void aPatchNamesEachFieldOnce() {
    assertInvalid(
        catchThrowableOfType(Refusal.class, () -> Json.readObject("{\"a\":{\"b\":1,\"b\":2}}")),
        "b must appear only once");
  }

  @Test
  void onlyAReplyShowsWhatIsAbsent() {
    Order order = Json.read("{" + GOOD + ",\"pace\":\"self_paced\",\"day\":null}", Order.class);
    assertThat(Json.write(order)).isEqualTo("{" + GOOD + ",\"pace\":\"self_paced\"}");
    assertThat(Json.writeReply(order)).contains("\"day\":null");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "{", "{" + GOOD + "} x", "{'a':1}", "{\"x\":1,"})
  void brokenJsonIsUnreadableWhateverElseIsWrong(String json) {
    assertThat(refusal(json).code()).isEqualTo("malformed_json");
  }

  @Test
  void nestingEndsAt32Levels() {
    assertThat(refusal("[".repeat(32) + "]".repeat(32)).code()).isEqualTo("invalid");
    assertThat(refusal("[".repeat(33) + "]".repeat(33)))
        .hasMessage("The body is not well-formed JSON of at most 32 levels.");
  }

  @Test
  void aReaderIgnoresUnknownFieldsAndTimesComeOutInUtc() {
    assertThat(
            Json.write(
                Json.read(
                    "{" + GOOD + ",\"new\":[1],\"at\":\"2030-01-01T03:00:00+03:00\"}",
                    Order.class)))
        .isEqualTo("{" + GOOD + ",\"at\":\"2030-01-01T00:00:00Z\"}");
  }

  sealed interface Shape {
    @StoredAs("round")
    record Circle(@StoredAs("r") int radius) implements Shape {}
  }

  record Drawing(List<Shape> shapes) {}

  @Test
  void aStoredNameTakesThePlaceOfTheJavaName() {
    String json = "{\"shapes\":[{\"round\":{\"r\":2}}]}";
    Drawing drawing = new Drawing(List.of(new Shape.Circle(2)));
    assertThat(Json.write(drawing)).isEqualTo(json);
    assertThat(Json.read(json, Drawing.class)).isEqualTo(drawing);
  }

  sealed interface Unnamed {
    record Only() implements Unnamed {}
  }

  @Test
  void aVariantIsNeverStoredUnderItsClassName() {
    assertThatThrownBy(() -> Json.write(new Unnamed.Only())).hasMessageContaining("@StoredAs");
  }
}
