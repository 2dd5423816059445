package dev.matricula.enrollment.roster.file;

import static dev.matricula.enrollment.roster.file.Xlsx.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.enrollment.roster.RosterUploads;
import dev.matricula.shared.testkit.Answer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkbookTest extends RosterUploads {
  private static final String HEADER = row(1, "Name", "Email", "Paid");
  private static final String ANN = row(2, "Ann Lee", "ann@example.com", "yes");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      <c t='b'><v>1</v></c> | <c t='b'><v>0</v></c>
      <c><v>1.0</v></c> | <c s='0'/>
      <c t='b'><f>TRUE()</f><v>1</v></c> | <c t='b'><f>FALSE()</f><v>0</v></c>
      <c t='str'><f>Z2</f><v>paid</v></c> | <c t='str'><f>Z3</f><v></v></c>
      """)
  void aWorkbookIsReadAsItsCsvIs(String yes, String no) {
    Xlsx book =
        new Xlsx()
            .part(
                "sharedStrings",
                "sst",
                "<si><t>ann@example.com_x000D_</t></si><si><r><t>Ann</t></r>"
                    + "<r><rPr><b/></rPr><t xml:space='preserve'> Lee</t></r><rPh><t>アン</t></rPh></si>")
            .sheet(
                "Spring",
                row(1, "Spring group"),
                row(4, "<c r='B4'/>", "Full name", "E-mail", "Paid"),
                row(5, "<c r='C5' t='s'><v>1</v></c>", "<c t='s'><v>0</v></c>", yes),
                row(
                    900,
                    "<c r='C900' t='inlineStr'><is><r><t>Bo </t></r><r><t>Kim</t></r></is></c>",
                    "<c t='str'><f>HYPERLINK(Y9,Z9)</f><v>bo@example.com</v></c>",
                    no));
    Answer reply = upload(book);
    assertAnnHasPaidAndBoHasNot(reply);
    assertThat(reply.each("items", "row")).containsExactly("5", "900");
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '"',
      value = {
        "<c><f>Z2</f></c>, no saved result",
        "<c><f>Z2</f><v/></c>, no saved result",
        "<c><f>Z2</f><v>0</v></c>, no saved result",
        "<c t='e'><f>Z2</f><v>#N/A</v></c>, a formula that failed",
        "<c><v>46419</v></c>, An amount or a date"
      })
  void aCellThatIsNoAnswerIsNotTakenForNo(String paid, String reason) {
    Answer reply =
        upload(
            new Xlsx().uncalculated().sheet("S", HEADER, row(2, "Ann", "ann@example.com", paid)));
    assertThat(reply.text("items.0.reason")).contains(reason);
    assertThat(enrolled("status")).isEmpty();
  }

  @Test
  void anIdStoredAsANumberKeepsItsDigitsOrIsRejected() {
    Xlsx book =
        new Xlsx()
            .part(
                "styles",
                "styleSheet",
                "<numFmts><numFmt numFmtId='164' formatCode='00000'/></numFmts>"
                    + "<cellXfs><xf numFmtId='0'/><xf numFmtId='164'/></cellXfs>")
            .sheet(
                "S",
                row(1, "Name", "Email", "student_id"),
                row(2, "Ann", "ann@example.com", "<c><v>1.2345678E7</v></c>"),
                row(3, "Bo", "bo@example.com", "<c s='1'><v>42</v></c>"),
                row(4, "Cy", "cy@example.com", "<c><v>108123456789012000000</v></c>"));
    assertThat(upload(book).text("items.2.reason")).contains("was rounded");
    assertThat(enrolled("student.id")).containsExactly("12345678", "00042");
  }

  @Test
  void aSmallFileThatUnpacksToMuchIsRefused() {
    Xlsx padded = new Xlsx().sheet("S", HEADER, ANN, " ".repeat(33 << 20));
    assertRefused(upload(padded), 413, "too_large", "32 MB");
    Xlsx repeating =
        new Xlsx()
            .part("sharedStrings", "sst", "<si><t>" + "a".repeat(1 << 20) + "</t></si>")
            .sheet("S", HEADER, row(2, "<c t='s'><v>0</v></c>".repeat(100)));
    assertRefused(upload(repeating), 413, "too_large", "100 million");
  }
}
