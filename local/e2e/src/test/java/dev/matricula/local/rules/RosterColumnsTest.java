package dev.matricula.local.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.web.Response;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which column is which, and what its cells mean. */
class RosterColumnsTest extends RosterUploads {
  private static String annAndBo(String header, String ann, String bo) {
    return header + "\nAnn Lee;ann@example.com;" + ann + "\nBo Kim;bo@example.com;" + bo + "\n";
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      ПІБ;Пошта;Оплата | так | ні
      Прізвище та ім’я;Ел. пошта;Оплачено | ІСТИНА | ХИБНІСТЬ
      Фамилия, имя, отчество;Адрес эл. почты;Статус оплаты | Оплачен | не оплачен
      Name;E-Mail;Bezahlt | ja | nein
      Vor- und Nachname;E-Mail-Adresse;Zahlungsstatus | WAHR | FALSCH
      Nom et prénom;Courriel;Payé ? | VRAI | FAUX
      Nombre y apellidos;Correo electrónico;Pagado | Sí | no pagado
      Nome e cognome;Indirizzo e-mail;Pagato | VERO | FALSO
      Nome completo;Endereço de e-mail;Pago | sim | NÃO
      Imię i nazwisko;Adres e-mail;Opłacone | PRAWDA | FAŁSZ
      Naam;E-mailadres;Betaald (ja/nee) | WAAR | niet betaald
      1. What's your name? *;Your e-mail address (required);Have you already paid? | Yes. | Not yet
      Wie heißen Sie?;Wie lautet Ihre E-Mail-Adresse?;Haben Sie bezahlt? | x | ""
      Як вас звати?;Email / Пошта;Чи ви вже сплатили? | + | -
      Name of the student;Email;Payment status | Paid | Unpaid
      Name;Email;Paid | ✔️ | ❌
      """)
  void headingsAndAnswersAreUnderstoodInTenLanguages(String header, String yes, String no) {
    assertAnnHasPaidAndBoHasNot(upload(annAndBo(header, yes, no), ""));
  }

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

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Maksettu | yes | no
      Fee | ✓ | ''
      Not paid | 0 | 1
      Status | paid | unpaid
      Notes | bezahlt | call her on Monday
      Amount paid | 200 | ''
      Дата оплати | 01.02.2027 | ''
      """)
  void anUnknownColumnThatMaySayWhoPaidStopsTheImportUntilItIsIgnored(
      String heading, String ann, String bo) {
    String csv = annAndBo("Name;Email;" + heading, ann, bo);
    assertRefused(upload(csv, ""), 422, "unmapped_column", "\"" + heading + "\"");
    upload(csv, columns(heading + ":ignore")).expect(200);
    assertThat(enrolled("status")).containsExactly("pending_payment", "pending_payment");
  }

  @Test
  void columnsThatSayNothingOfMoneyAreIgnoredAndListed() {
    Response reply = upload(annAndBo("Name;Email;Group;Phone;Notes", "1;-;yes", "2;-;late"), "");
    assertThat(reply.expect(200).text("columns"))
        .isEqualTo(
            """
            {"Name":"name","Email":"email","Group":"ignore","Phone":"ignore","Notes":"ignore"}""");
  }

  @Test
  void aColumnWithNoHeadingGoesByItsLetter() {
    String csv = annAndBo("Name;Email;", "yes", "no");
    assertRefused(upload(csv, ""), 422, "unmapped_column", "Column C");
    assertAnnHasPaidAndBoHasNot(upload(csv, columns("Column C:paid")));
  }

  @Test
  void mappedHeadingsMayHoldCommasAndColons() {
    String csv = annAndBo("Nimi;Posti: oma;Fee, spring: sent?;Paid", "yes;no", "no;yes");
    Response reply = upload(csv, columns("nimi:name,Posti: oma:email, Fee, spring: sent?:paid"));
    assertAnnHasPaidAndBoHasNot(reply);
    assertThat(reply.text("columns.Paid")).isEqualTo("ignore");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Fees:paid | "Fees", which is not a heading. The headings are "Name", "Email", "Fee"
      Fee:payed | "Fee:payed" is not. The targets are email, name
      Fee:payed,Name:name | the targets are email, name
      Fee:paid,fee:ignore | only once
      """)
  void aMappingThatDoesNotFitTheFileIsRefused(String mapping, String said) {
    assertRefused(
        upload(annAndBo("Name;Email;Fee", "yes", "no"), columns(mapping)), 422, "invalid", said);
  }

  @ParameterizedTest
  @CsvSource({
    "Nimi;Email;Paid, name, Nimi",
    "Name;Posti;Paid, email, Posti",
    "A;B;C, email, B",
    "'Nom, prénom;B;C', email, B"
  })
  void aMissingColumnIsNamedWithTheHeadingsThatWereFound(
      String header, String field, String found) {
    Response reply = upload(annAndBo("Spring group\n" + header, "yes", "no"), "");
    assertRefused(reply, 422, "missing_column", "no " + field, "row 2", "\"" + found + "\"");
    assertThat(reply.text("field")).isEqualTo(field);
  }

  @ParameterizedTest
  @CsvSource({
    "Оплата, no;так, no;ні",
    "Status, no;paid, no;unpaid",
    "Deposit paid, yes;yes, no;yes",
    "Payment date, ;1/2/2027, ;"
  })
  void aSecondColumnThatContradictsPaidStopsTheImport(String heading, String ann, String bo) {
    assertRefused(
        upload(annAndBo("Name;Email;Paid;" + heading, ann, bo), ""),
        422,
        "ambiguous_column",
        "\"Paid\"",
        "\"" + heading + "\"");
  }

  @Test
  void besidePaidAColumnThatAgreesOrAsksSomethingElseIsIgnored() {
    assertAnnHasPaidAndBoHasNot(
        upload(annAndBo("Name;Email;Paid;Status;Newsletter", "yes;paid;no", "no;unpaid;yes"), ""));
  }

  @ParameterizedTest
  @CsvSource({
    "200, 1.000, An amount or a date",
    "1, 2, An amount or a date",
    "01.02.2027, 2027-02-01, An amount or a date",
    "yes?, partly, must be yes or no",
    "#N/A, #ЗНАЧ!, a formula that failed"
  })
  void whatIsNeitherYesNorNoIsNotGuessed(String ann, String bo, String reason) {
    assertThat(upload(annAndBo("Name;Email;Paid", ann, bo), "").each("items", "reason"))
        .hasSize(2)
        .allSatisfy(each -> assertThat(each).contains(reason));
    assertThat(enrolled("status")).isEmpty();
  }

  @Test
  void aCrossBesideACheckMarkIsNotGuessed() {
    assertThat(upload(annAndBo("Name;Email;Paid", "✓", "x"), "").each("items", "result"))
        .containsExactly("enrolled", "rejected");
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
