package dev.matricula.shared.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulesTest {
  private static boolean passes(Runnable check) {
    try {
      check.run();
      return true;
    } catch (Refusal refused) {
      return false;
    }
  }

  @ParameterizedTest
  @CsvSource({"a, true", "A.b_c-9, true", "-a, false", "a/b, false", "é, false"})
  void anIdIsSafeInAPath(String id, boolean allowed) {
    assertThat(passes(() -> Rules.id(id))).isEqualTo(allowed);
  }

  @Test
  void textIsCountedInCharactersAndMayHoldOnlyTabsAndLineBreaks() {
    assertThat(List.of("😀😀😀", "a\tb", "a\nb", "a\rb", "a b"))
        .allMatch(text -> passes(() -> Rules.text("name", text, 3)));
    assertThat(List.of("abcd", " ", "a\u001Bb"))
        .noneMatch(text -> passes(() -> Rules.text("name", text, 3)));
  }

  @Test
  void othersTextIsCutBetweenCharacters() {
    assertThat(List.of(Rules.cut("😀😀😀", 2), Rules.cut("ab", 3))).containsExactly("😀😀", "ab");
  }

  @Test
  void aRangeIncludesItsEnds() {
    assertThat(Stream.of(0, 1, 3, 4).map(number -> passes(() -> Rules.range("n", number, 1, 3))))
        .containsExactly(false, true, true, false);
  }

  @Test
  void onlyWebLinksOfBoundedLengthPass() {
    assertThat(
            Stream.of(
                    "https://a.example/b?c",
                    null,
                    "javascript:alert(1)",
                    "https://a.example/\"x",
                    "https://" + "a".repeat(2000))
                .map(link -> passes(() -> Rules.link("url", link))))
        .containsExactly(true, true, false, false, false);
  }

  @Test
  void aDurationIsFromOneSecondToItsLimit() {
    assertThat(
            Stream.of("PT0.999S", "PT1S", "P2D", "P2DT0.001S")
                .map(Duration::parse)
                .map(length -> passes(() -> Rules.duration("d", length, Duration.ofDays(2)))))
        .containsExactly(false, true, true, false);
    assertThat(passes(() -> Rules.duration("d", null, Duration.ofDays(2)))).isTrue();
  }

  @Test
  void aListMayBeAsLongAsItsLimit() {
    assertThat(Stream.of(1, 2).map(most -> passes(() -> Rules.count("l", List.of(1, 2), most))))
        .containsExactly(false, true);
  }

  @Test
  void distinctValuesDoNotRepeat() {
    assertThat(passes(() -> Rules.distinct("l", List.of("a", "b")))).isTrue();
    assertThat(passes(() -> Rules.distinct("l", List.of("a", "b", "a")))).isFalse();
  }

  @Test
  void aBadIdIsRefusedUnderItsField() {
    assertThat(passes(() -> Rules.id("plan", "monthly"))).isTrue();
    assertThatThrownBy(() -> Rules.id("plan", "by month"))
        .isInstanceOfSatisfying(
            Refusal.class, refusal -> assertThat(refusal.details()).containsEntry("field", "plan"));
  }

  @Test
  void aLocaleIsALanguageTag() {
    assertThat(Stream.of("ru-RU", "en_GB", "English").map(Rules::isLocale))
        .containsExactly(true, true, false);
  }

  @Test
  void aRefusalNeverAsksForTooShortAWait() {
    assertThat(Refusal.tooOften("slow", "Slow down.", Duration.ofMillis(1500)).details())
        .containsEntry(Refusal.RETRY_AFTER, "2");
  }
}
