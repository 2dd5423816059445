package dev.matricula.contracts.enrollment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.matricula.shared.kernel.EmailAddress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StudentTest {
  private static Student student(String name, String locale) {
    return new Student("ann", name, new EmailAddress("ann@example.com"), locale);
  }

  @ParameterizedTest
  @CsvSource({"Ann Lee, Ann Lee", "Ann @ home, Ann @ home", "ann@example.com,", ","})
  void anAddressIsNeverTakenForAName(String given, String printed) {
    assertThat(student(given, "en").realName()).isEqualTo(printed);
  }

  @Test
  void aLanguageTagIsWrittenWithAHyphen() {
    assertThat(student("Ann", "ru_RU").locale()).isEqualTo("ru-RU");
  }

  @Test
  void aRefusalNamesItsField() {
    assertThatThrownBy(() -> student("Ann", "English")).hasMessageStartingWith("locale must");
    assertThatThrownBy(() -> student("n".repeat(201), "en")).hasMessageStartingWith("name must");
    assertThatThrownBy(() -> Student.requireRealName("ann@example.com"))
        .hasMessageStartingWith("name must");
  }
}
