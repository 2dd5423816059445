package dev.matricula.shared.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Rules;
import dev.matricula.shared.kernel.Text;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonTest {
  record CohortId(String value) implements Text {
    CohortId {
      Rules.id(value);
    }
  }

  record Order(
      String fullName, Money price, @Nullable Instant at, @Nullable List<CohortId> cohorts) {}

  private static final String GOOD =
      "\"full_name\":\"a\",\"price\":{\"amount\":1,\"currency\":\"EUR\"}";

  private static String fault(String json) {
    try {
      return "accepted " + Json.readRequest(json, Order.class);
    } catch (Refusal refusal) {
      return refusal.reason() + " " + refusal.details().getOrDefault("field", "");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      "prise":1 | prise
      "full_name":"b" | full_name
      "at":"2030-01-01T00:00:00" | at
      "at":"+999999999-01-01T00:00:00Z" | at
      "cohorts":"a" | cohorts
      "cohorts":[null] | cohorts
      "cohorts":["a b"] | cohorts
      """)
  void theFieldAtFaultIsNamed(String member, String field) {
    assertThat(fault("{" + GOOD + "," + member + "}")).isEqualTo("UNPROCESSABLE " + field);
  }

  @Test
  void whatIsMissingOrOfAnotherTypeIsNamed() {
    assertThat(fault("{\"full_name\":\"a\",\"price\":{\"amount\":1}}"))
        .isEqualTo("UNPROCESSABLE price.currency");
    assertThat(fault("{\"full_name\":7}")).isEqualTo("UNPROCESSABLE full_name");
    assertThat(fault("{\"full_name\":\"\\u0000\"}")).isEqualTo("UNPROCESSABLE full_name");
  }

  @Test
  void brokenOrTooDeepJsonIsUnreadable() {
    assertThat(
            Stream.of("{", "{" + GOOD + "} x", "{'a':1}", "{\"x\":1,", "[".repeat(10_000))
                .map(JsonTest::fault))
        .containsOnly("UNREADABLE ");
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
