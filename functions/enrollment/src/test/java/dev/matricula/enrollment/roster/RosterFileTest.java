package dev.matricula.enrollment.roster;

import static dev.matricula.enrollment.roster.file.Xlsx.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.enrollment.roster.file.Xlsx;
import dev.matricula.shared.testkit.Answer;
import org.junit.jupiter.api.Test;

/** Which sheet of a workbook, and which of its rows, are the roster. */
class RosterFileTest extends RosterUploads {
  private static final String HEADER = row(1, "Name", "Email", "Paid");
  private static final String ANN = row(2, "Ann Lee", "ann@example.com", "yes");
  private static final String BO = row(3, "Bo Kim", "bo@example.com", "no");

  @Test
  void theOneVisibleSheetWithPeopleIsReadAndNamed() {
    Answer reply =
        upload(
            new Xlsx()
                .sheet("Notes", row(1, "Ask office@example.com"))
                .sheetIn("hidden", "Last year", HEADER, row(2, "Old", "old@example.com"))
                .sheet("Template", HEADER)
                .sheet("Spring", HEADER, ANN, BO));
    assertAnnHasPaidAndBoHasNot(reply);
    assertThat(reply.text("sheet")).isEqualTo("Spring");
  }

  @Test
  void twoVisibleRostersAreNotChosenBetween() {
    Xlsx book = new Xlsx().sheet("Spring", HEADER, ANN).sheet("Autumn", HEADER, BO);
    assertRefused(upload(book), 422, "ambiguous_sheet", "Spring", "Autumn");
  }

  @Test
  void someoneAboveTheHeaderOfASheetIsReportedAndSaysNothingOfItsColumns() {
    Xlsx book =
        new Xlsx()
            .sheet(
                "S",
                row(1, "Cy", "cy@example.com", "200"),
                row(2, "Name", "Email", "Paid"),
                row(3, "Ann", "ann@example.com", "1"));
    assertThat(upload(book).each("items", "result")).containsExactly("rejected", "enrolled");
  }

  @Test
  void aTemplateWithNobodyInItIsAnEmptyRoster() {
    assertThat(upload(new Xlsx().sheet("Template", HEADER)).expect(200).text("items"))
        .isEqualTo("[]");
  }

  @Test
  void aMissingColumnIsLookedForOnTheSheetThatHasThePeople() {
    Xlsx book =
        new Xlsx()
            .sheet("Rooms", row(1, "Name", "Status", "Language"))
            .sheet("Spring", row(1, "Nimi", "Email"), ANN);
    assertRefused(upload(book), 422, "missing_column", "no name", "\"Nimi\"");
  }

  @Test
  void aHiddenRowIsSkippedWithThatReason() {
    Answer reply =
        upload(new Xlsx().sheet("S", HEADER, ANN, BO.replace("<row", "<row hidden='1'")));
    assertThat(reply.text("items.1.reason")).contains("hidden");
    assertThat(enrolled("student.name")).containsExactly("Ann Lee");
  }

  @Test
  void marksBesideTheLastHeadingAreNotPassedOver() {
    Xlsx book = new Xlsx().sheet("S", row(1, "Name", "Email"), ANN, BO);
    assertRefused(upload(book), 422, "unmapped_column", "Column C");
    assertAnnHasPaidAndBoHasNot(upload(book.bytes(), Xlsx.TYPE, columns("Column C:paid")));
  }
}
