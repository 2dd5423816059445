package dev.matricula.enrollment.roster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.shared.json.Json;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExcerptTest {
  /** A reply is escaped as JSON twice: once by us, and once in Lambda's envelope. */
  @ParameterizedTest
  @ValueSource(
      ints = {'\t', '\n', '\r', ' ', '"', '\\', 'a', 0x7F, 0x80, 0x7FF, 0x800, 0xFFFF, 0x10000})
  void aCharacterIsKeptAndCountsForAtLeastWhatItTakesOnTheWire(int character) {
    String text = Character.toString(character);
    int onTheWire = sent(text) - sent("");

    assertThat(Excerpt.of(text, 4)).isEqualTo(text);
    assertThat(Excerpt.bytes(text)).isBetween(onTheWire, character < ' ' ? 4 : onTheWire);
  }

  @ParameterizedTest
  @ValueSource(ints = {0x01, 0x1F, 0x2028, 0x2029})
  void aCharacterThatCannotBePrintedIsReplaced(int character) {
    assertThat(Excerpt.of("a" + Character.toString(character), 9)).isEqualTo("a\uFFFD");
  }

  @ParameterizedTest
  @CsvSource({"Боб, 6, Боб", "Боб, 5, Бо…", "🎓🎓, 7, 🎓…"})
  void aTextThatIsTooLongIsCutBetweenCharacters(String text, int bytes, String excerpt) {
    assertThat(Excerpt.of(text, bytes)).isEqualTo(excerpt);
  }

  private static int sent(String text) {
    return Json.write(Json.write(text)).getBytes(UTF_8).length;
  }
}
