package dev.matricula.enrollment.roster.file;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.enrollment.roster.RosterUploads;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvFileTest extends RosterUploads {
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

  @ParameterizedTest
  @ValueSource(
      strings = {
        "email,name\na@example.com,\"Ann\nb@example.com,Bob",
        "email,name,notes\na@example.com,Ann,\"tall\nb@example.com,Bob,short",
        "\"email,name\na@example.com,Ann;Lee\t|"
      })
  void aQuotationMarkThatIsNeverClosedHasTheFileRefusedWhole(String csv) {
    assertRefused(upload(csv, ""), 400, "malformed_csv", "quotation mark");
  }
}
