package dev.matricula.enrollment.roster;

import static dev.matricula.enrollment.roster.file.Xlsx.row;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StruckOutTest extends MarkedSheets {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      <c s='1' t='inlineStr'><is><t>Bo Kim</t></is></c> | skipped
      <c t='s'><v>1</v></c> | skipped
      <c s='1' t='s'><v>2</v></c> | skipped
      <c t='s'><v>2</v></c> | rejected
      <c s='1' t='inlineStr'><is><r><t>Al</t></r><r><rPr/><t>Bo</t></r></is></c> | rejected
      """)
  void aStruckOutNameIsNotEnrolled(String name, String result) {
    sheet(
        HEADER,
        row(2, "Ann", "ann@example.com", "<c s='1'/>", styled(1, "East")),
        row(3, name, "bo@example.com"));
    assertThat(results()).containsExactly("enrolled", result);
    assertThat(dryRun().text("items.1.reason")).contains("struck");
  }

  @Test
  void aStruckOutAddressGivesWayToALaterRow() {
    sheet(
        HEADER,
        row(2, "Ann", styled(1, "ann@example.com")),
        row(3, "Ann", "ann@example.com", "yes"));
    assertThat(results()).containsExactly("skipped", "enrolled");
  }

  @ParameterizedTest
  @CsvSource({"paid,yes", "status,cancelled", "locale,uk", "promo_code,HALF"})
  void aStruckOutAnswerRejectsEachRowThatItIsFor(String column, String answer) {
    sheet(
        row(1, "Name", "Email", column),
        row(2, "Ann", "ann@example.com", styled(1, answer)),
        row(3, "Bo", "bo@example.com"));
    merge("C2:C3");
    assertThat(dryRun().each("items", "reason"))
        .hasSize(2)
        .allMatch(reason -> reason.contains(column + " has struck-out text"));
  }
}
