package dev.matricula.enrollment.roster;

import static dev.matricula.enrollment.roster.file.Xlsx.row;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MergedCellsTest extends MarkedSheets {
  @Test
  void aMergedCellCountsForEachRowWhateverIsSavedUnderIt() {
    sheet(
        row(1, "First name", "Last name", "Email", "Paid", "Language", "Status"),
        row(2, "Ann", "Lee", "ann@example.com", "yes", "uk"),
        row(3, "Tom", "", "tom@example.com", "no"),
        row(4, "Bo Kim", "Old", "bo@example.com"),
        row(5, "Cy", "Wu", "cy@example.com", "", "", "cancelled"),
        row(6, "Di", "Wu", "di@example.com"));
    merge("B2:B3", "D2:D3", "E2:E3", "A4:B4", "F5:F6");
    upload().expect(200);
    assertThat(enrolled("student.name")).containsExactly("Ann Lee", "Tom Lee", "Bo Kim");
    assertThat(enrolled("status")).containsExactly("confirmed", "confirmed", "pending_payment");
    assertThat(enrolled("student.locale")).containsExactly("uk", "uk", "en");
  }

  @Test
  void aCellThatIsMergedAcrossThePaidColumnIsItsAnswer() {
    sheet(row(1, "Name", "Email", "Room", "Paid"), row(2, "Ann", "ann@example.com", "free place"));
    merge("C2:D2");
    assertThat(dryRun().text("items.0.reason")).contains("must be yes or no");
  }

  @ParameterizedTest
  @ValueSource(strings = {"A2:A4", "B2:B4", "A2:A4 B2:B4"})
  void aMergedPersonIsOnePerson(String ranges) {
    sheet(
        HEADER,
        row(2, "Ann Lee", "ann@example.com"),
        row(3, "", "", "yes", "East"),
        row(5, "Bo Kim", "bo@example.com"));
    merge(ranges.split(" ", -1));
    assertThat(upload().each("items", "result")).containsExactly("enrolled", "skipped", "enrolled");
    assertThat(enrolled("status")).containsExactly("confirmed", "pending_payment");
  }

  @ParameterizedTest
  @CsvSource({"B2:B3,'','',no,paid", "B2:B3,Tom Lee,'','',name", "A2:A3,'',b@example.com,'',email"})
  void theRowsOfAMergedPersonMustAgree(
      String range, String name, String email, String paid, String field) {
    sheet(HEADER, row(2, "Ann Lee", "ann@example.com", "yes"), row(3, name, email, paid));
    merge(range);
    assertThat(dryRun().each("items", "reason"))
        .hasSize(2)
        .allMatch(reason -> reason.contains("disagree on " + field));
  }

  @Test
  void aHiddenRowOfAMergedPersonSaysNothingForTheOthers() {
    sheet(
        HEADER,
        row(2, "Ann", "ann@example.com"),
        row(3, "", "", "yes").replace("<row", "<row hidden='1'"));
    merge("B2:B3");
    assertThat(upload().each("items", "result")).containsExactly("enrolled", "skipped");
    assertThat(enrolled("status")).containsExactly("pending_payment");
  }

  @Test
  void aMergedCellThatIsEmptyJoinsNobody() {
    sheet(HEADER, row(2, "", "ann@example.com"), row(3, "", "bo@example.com"));
    merge("A2:A3");
    assertThat(results()).containsExactly("enrolled", "enrolled");
  }

  @Test
  void aMergedNameThatIsBesideAFirstNameIsAFamilys() {
    sheet(
        row(1, "Vorname", "Name", "Email"),
        row(2, "Ann", "Lee", "ann@example.com"),
        row(3, "Tom", "", "tom@example.com"));
    merge("B2:B3");
    upload().expect(200);
    assertThat(enrolled("student.name")).containsExactly("Ann Lee", "Tom Lee");
  }

  @Test
  @Timeout(30)
  void titlesHeadingsAndHugeRangesAddNobody() {
    sheet(
        row(1, "Spring"),
        row(3, "Name", "Email", "Paid", "Room"),
        row(4, "", "", "", "1"),
        row(5, "Ann", "ann@example.com", "yes"),
        row(6, "Bo", "bo@example.com"),
        row(7, "", "", "", "3"));
    merge("A1:D2", "A3:A4", "B3:B4", "C3:C4", "C5:C1048576", "E1:XFD1048576");
    assertThat(upload().each("items", "row")).containsExactly("5", "6");
    assertThat(enrolled("status")).containsExactly("confirmed", "confirmed");
  }

  @Test
  void aMergedTextCountsTowardsTheLimitInEachRow() {
    sheet(
        HEADER,
        row(2, "Ann", "ann@example.com", "a".repeat(1 << 20)),
        IntStream.range(3, 200).mapToObj(i -> row(i, "Bo")).collect(joining()));
    merge("C2:C200");
    assertRefused(upload(), 413, "too_large", "100 million");
  }

  @Test
  void rangesThatOverlapAreDamage() {
    sheet(HEADER, row(2, "Ann", "ann@example.com", "yes"), row(3, "Bo", "bo@example.com"));
    merge("C2:C3", "C3:C4");
    assertRefused(upload(), 400, "malformed_xlsx", "damaged");
  }
}
