package dev.matricula.enrollment.roster;

import static dev.matricula.enrollment.roster.file.Xlsx.row;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An empty paid cell is not a no where something else may hold the answer. */
class CheckboxesAndColoursTest extends MarkedSheets {
  /** A person for each digit, which is the style of their address or of their empty paid cell. */
  private void coloured(String addresses, String paid) {
    sheet(
        HEADER,
        IntStream.range(0, paid.length())
            .mapToObj(
                i ->
                    row(
                        i + 2,
                        "Ann",
                        styled(addresses.charAt(i), i + "@example.com"),
                        paid.charAt(i) == '-'
                            ? "<c r='D" + (i + 2) + "'/>"
                            : "<c s='" + paid.charAt(i) + "'/>"))
            .collect(joining()));
  }

  @Test
  void anEmptyCellIsNotNoUnderCheckboxes() {
    sheet(HEADER, row(2, "Ann", "ann@example.com"), row(3, "Bo", "bo@example.com", "no"));
    shape("Checkbox", "1, 60, 0, 18, 2, 40, 2, 1");
    assertThat(results()).containsExactly("rejected", "enrolled");
    assertThat(dryRun().text("items.0.reason")).contains("checkboxes");

    shape("Note", "2, 0, 1, 0, 3, 0, 2, 0");
    assertThat(results()).containsOnly("enrolled");
    for (String elsewhere : List.of("3,0,1,0,4,0,2,0", "1,4,1,1,2,-44,2,-1", "2,0,0,0,3,0,1,0")) {
      shape("Checkbox", elsewhere);
      assertThat(results()).as(elsewhere).containsOnly("enrolled");
    }
  }

  @Test
  void checkboxesOverAnUnknownColumnMaySayWhoHasPaid() {
    sheet(row(1, "Name", "Email", "Spring"), row(2, "Ann", "ann@example.com"));
    shape("Checkbox", "2, 0, 1, 0, 3, 0, 2, 0");
    assertRefused(upload(), 422, "unmapped_column", "Spring");
  }

  @ParameterizedTest
  @CsvSource({
    "0000,2--2,0000,2525", "0000,2020,3030,3030", "3030,3230,330033,330033",
    "2200,2200,0000,04-0", "20,20,3010,3020", "0200,0200,3030,2323"
  })
  void coloursMayBeAnswersUnlessTheyAreDecoration(
      String addresses, String paid, String plainAddresses, String plainPaid) {
    coloured(addresses, paid);
    assertThat(dryRun().each("items", "reason"))
        .hasSize(paid.length())
        .allMatch(reason -> reason != null && reason.contains("differ in colour"));
    coloured(plainAddresses, plainPaid);
    assertThat(results()).contains("enrolled").doesNotContain("rejected");
  }

  @ParameterizedTest
  @CsvSource({
    "3300330, enrolled",
    "33333000003, enrolled",
    "3333330000003, rejected",
    "3300030, rejected"
  })
  void evenBandsOfUpToFiveRowsAreDecoration(String bands, String result) {
    coloured(bands, bands);
    assertThat(results()).containsOnly(result);
  }

  @ParameterizedTest
  @CsvSource({"2459, 3030", "234578, 333003"})
  void bandsMayGoByPeopleOrByRowNumbersWhereSomeRowsAreBlank(String numbers, String bands) {
    StringBuilder people = new StringBuilder();
    for (int i = 0; i < numbers.length(); i++) {
      String address = styled(bands.charAt(i), i + "@example.com");
      people.append(row(numbers.charAt(i) - '0', "Ann", address, styled(bands.charAt(i), "")));
    }
    sheet(HEADER, people.toString());
    assertThat(results()).containsOnly("enrolled");
  }

  @Test
  void theColourOfACellThatHasAnAnswerDoesNotCount() {
    sheet(
        HEADER, row(2, "Ann", "ann@example.com", styled(2, "yes")), row(3, "Bo", "bo@example.com"));
    assertThat(results()).containsOnly("enrolled");
  }

  @Test
  void aCellThatWasNotSavedHasTheColourOfItsRowOrColumn() {
    coloured("000", "2--");
    insertBefore("<sheetData>", "<cols><col min='1' max='3' style='2'/></cols>");
    shape("Button", "4, 0, 1, 0, 5, 0, 2, 0");
    assertThat(results()).containsOnly("enrolled");
    parts.put(SHEET, parts.get(SHEET).replace("<row r='4'", "<row r='4' s='3' customFormat='1'"));
    assertThat(results()).containsOnly("rejected");
  }
}
