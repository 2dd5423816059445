package dev.matricula.enrollment.roster;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.shared.testkit.Answer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where the table starts and ends. */
class RosterTableTest extends RosterUploads {
  @ParameterizedTest
  @CsvSource({
    "Nimi;Email;Paid, name, Nimi",
    "Name;Posti;Paid, email, Posti",
    "A;B;C, email, B",
    "'Nom, prénom;B;C', email, B"
  })
  void aMissingColumnIsNamedWithTheHeadingsThatWereFound(
      String header, String field, String found) {
    Answer reply = upload(annAndBo("Spring group\n" + header, "yes", "no"), "");
    assertRefused(reply, 422, "missing_column", "no " + field, "row 2", "\"" + found + "\"");
    assertThat(reply.text("field")).isEqualTo(field);
  }

  @Test
  void theRowWithTheMostKnownHeadingsIsTakenForTheHeaderThatLacksAColumn() {
    String csv = "Spring,group,A,2030\nNimi,Email\nAnn,ann@example.com";
    assertRefused(upload(csv, ""), 422, "missing_column", "no name", "row 2");
  }

  @ParameterizedTest
  @CsvSource({"Posti, malformed_csv", "Email, missing_column"})
  void aBrokenFileIsCalledSoFirstIfNoHeadingIsKnown(String heading, String code) {
    String csv = heading + ",Nimi\na@example.com,\"Ann\nb@example.com,Bob";
    given().when(() -> upload(csv, "")).thenRefused(code);
  }

  @Test
  void aFileWithNoAddressesIsMissingTheirColumn() {
    assertRefused(upload("name,phone\nAnn,1", ""), 422, "missing_column", "no email");
  }

  @Test
  void aFileOfPeopleAloneIsMissingItsHeader() {
    assertRefused(upload("ann@example.com", ""), 422, "missing_column", "is a header");
  }

  @Test
  void aMappedHeadingThatIsNotThereIsNamedBeforeTheColumnThatItWouldFill() {
    assertRefused(
        upload("Nimi,Email\nAnn,ann@example.com", columns("Nim:name")), 422, "invalid", "\"Nim\"");
  }

  @ParameterizedTest
  @CsvSource({"40, '\"h39\".'", "41, '\"h39\" and more.'"})
  void aRefusalListsFortyHeadings(int count, String end) {
    String header = IntStream.range(0, count).mapToObj(n -> "h" + n).collect(joining(","));
    assertRefused(upload(header, ""), 422, "missing_column", end);
  }

  @Test
  void twoColumnsThatCouldBeTheSameAreNotChosenBetween() {
    assertRefused(
        upload("email,E-mail,name\na@example.com,b@example.com,A", ""),
        422,
        "ambiguous_column",
        "\"email\" and \"Column B (E-mail)\"");
  }

  @ParameterizedTest
  @CsvSource({"49, 200", "50, 422"})
  void theHeaderIsInTheFirstFiftyRows(int titles, int status) {
    upload("Spring\n".repeat(titles) + people("s", 1), "").expect(status);
  }

  @ParameterizedTest
  @CsvSource({"500, 200", "501, 413"})
  void aRosterHasAtMostFiveHundredColumns(int count, int status) {
    upload("email,name" + ",room".repeat(count - 2), "").expect(status);
  }

  @ParameterizedTest
  @CsvSource({"5000, 200", "5001, 413"})
  void aRosterHasAtMostFiveThousandRows(int count, int status) {
    upload(rows(count, n -> "nobody"), "").expect(status);
  }

  @Test
  void aSecondTableIsReadOnlyUnderTheSameHeadings() {
    String first = "Name,Email,Paid,Adult\nAnn Lee,ann@example.com,yes,yes\n";
    assertRefused(
        upload(first + "Name,Email,Adult,Paid\nBo Kim,bo@example.com,yes,no", ""),
        422,
        "second_header",
        "Row 3");
    assertAnnHasPaidAndBoHasNot(
        upload(first + "NAME,E-mail,Paid,Adult\nBo Kim,bo@example.com,no,yes", ""));
  }

  @Test
  void someoneAboveTheHeaderOrWithALostNameIsReported() {
    String csv = "Ann,ann@example.com\nName,Email\n???? ??,bo@example.com\n#REF!,cy@example.com";
    assertThat(upload(csv, "").each("items", "reason").toString())
        .contains("above the header", "name lost letters", "name is a formula that failed");
    assertThat(enrolled("status")).isEmpty();
  }
}
