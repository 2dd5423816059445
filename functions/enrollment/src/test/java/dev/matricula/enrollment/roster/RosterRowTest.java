package dev.matricula.enrollment.roster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The person in a row. */
class RosterRowTest extends RosterUploads {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "Name;Vorname;Mail;Paid\nLee;Ann;ann@example.com;1\nKim;Bo;bo@example.com;0",
        "Nombre;Apellidos;Correo;Paid\nAnn;Lee;ann@example.com;1\nBo;Kim;bo@example.com;0",
        "Name;First name;Mail;Paid\nAnn Lee;Ann;ann@example.com;1\nBo Kim;Bo;bo@example.com;0",
        "Full name;First name;Mail;Paid\nAnn Lee;Annie;ann@example.com;1\nBo Kim;;bo@example.com;0",
        "Name;Middle name;Mail;Paid\nAnn Lee;May;ann@example.com;1\nBo Kim;;bo@example.com;0",
        "Student name;Surname;Mail;Paid\nAnn;Lee;ann@example.com;1\nBo Kim;Kim;bo@example.com;0",
        "Parent's name;Name;Mail;Paid\nCy;Ann Lee;ann@example.com;1\nDi;Bo Kim;bo@example.com;0",
        "Email,What is your name?,Paid\nA. <ann@example.com>,Ann Lee,+\nbo@example.com,Bo Kim,",
        "Email,Name,Paid\n'Ann Lee' <ann@example.com>;,,y\nBo Kim <mailto:bo@example.com>,,n",
        "No.,Name,Email,Paid\n1,Ann Lee,ann@example.com,TRUE\n2,Bo Kim,bo@example.com,\n3,,,FALSE"
      })
  void aNameIsPutTogetherFromTheCellsThatHoldIt(String csv) {
    assertAnnHasPaidAndBoHasNot(upload(csv, ""));
  }

  @Test
  void noPartOfANameIsDropped() {
    String csv =
        """
        Mail;Voornaam;Tussenvoegsel;Achternaam;Segundo apellido
        a@example.com;Jan;van der;Berg;
        b@example.com;Eva;;García;García
        """;
    assertThat(upload(csv, "").each("items", "name"))
        .containsExactly("Jan van der Berg", "Eva García García");
  }

  @Test
  void whatASpreadsheetDoesToCellsIsUndoneOrReported() {
    String csv =
        "email,name,student_id,paid\nann@example.com,Ann\u00A0Lee\0,12.0,1.0\nbob@example.com,Bob,1.08E+20,\ncy@example.com,\u001b[32mCy,,\n";
    assertThat(upload(csv, "").each("items", "reason").toString())
        .contains("student_id was rounded", "name must hold no control");
    assertThat(List.of(enrolled("student.name"), enrolled("student.id"), enrolled("status")))
        .containsExactly(List.of("Ann Lee"), List.of("12"), List.of("confirmed"));
  }

  @Test
  void aNameMayBeLeftEmpty() {
    upload("email,name\nann@example.com,", "");
    assertThat(enrolled("student.name")).containsExactly("null");
  }

  @Test
  void aFailedFormulaInAColumnThatIsNotReadDoesNoHarm() {
    assertAnnHasPaidAndBoHasNot(
        upload(annAndBo("Name;Email;Paid;Room", "yes;#N/A", "no;#REF!"), ""));
  }

  @ParameterizedTest
  @CsvSource({
    "'', '', enr_1, skipped",
    "'', Ann, enr_1, rejected",
    "ann@example.com, '', enr_1, enrolled",
    "'', '', '', rejected"
  })
  void onlyARowWithAnEnrollmentIdAndNoPersonIsTakenForErased(
      String email, String name, String id, String result) {
    String csv = "email,name,enrollment_id,locale\n" + String.join(",", email, name, id, "en");
    assertThat(upload(csv, "").each("items", "result")).containsExactly(result);
  }
}
