package dev.matricula.enrollment.roster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.shared.testkit.Answer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which column is which. */
class HeadingsTest extends RosterUploads {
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
  @CsvSource({
    "Paid (yes/no), PAID",
    "Paid (yes/when), UNKNOWN",
    "Paid (cash/no), UNKNOWN",
    "Not paid, UNKNOWN",
    "Email and name, UNKNOWN",
    "Price, IGNORE",
    "Your price, UNKNOWN",
    "Price / Currency, UNKNOWN",
    "First name / Last name, NAME",
    "Full name / Nom, NAME",
    "Nom / Prénom, NAME_OR_PART"
  })
  void everyWordOfAHeadingMustBeAccountedFor(String heading, Column column) {
    assertThat(Headings.column(heading)).isEqualTo(column);
  }

  @ParameterizedTest
  @CsvSource({"15, EMAIL", "16, UNKNOWN"})
  void aHeadingHasAtMostSixteenWords(int fillers, Column column) {
    assertThat(Headings.column("please ".repeat(fillers) + "email")).isEqualTo(column);
  }

  @Test
  void columnsThatSayNothingOfMoneyAreIgnoredAndListed() {
    Answer reply = upload(annAndBo("Name;Email;Group;Phone;Notes", "1;-;yes", "2;-;late"), "");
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
  void aRepeatedHeadingGoesByItsLetterAndSoDoColumnsBeyondZ() {
    Answer reply =
        upload(
            annAndBo(
                "Name;Email;Room;room" + ";".repeat(24),
                "East;West" + ";".repeat(22) + "a;b;c",
                ""),
            "");
    assertThat(reply.expect(200).text("columns"))
        .contains("Column D (room)", "Column Z", "Column AA", "Column AB");
  }

  @Test
  void mappedHeadingsMayHoldCommasAndColons() {
    String csv = annAndBo("Nimi;Posti: oma;Fee, spring: sent?;Paid", "yes;no", "no;yes");
    Answer reply = upload(csv, columns("nimi:name,Posti: oma:email, Fee, spring: sent?:paid"));
    assertAnnHasPaidAndBoHasNot(reply);
    assertThat(reply.text("columns.Paid")).isEqualTo("ignore");
  }

  @Test
  void headingsOfSignsAloneAreToldApart() {
    assertAnnHasPaidAndBoHasNot(
        upload(annAndBo("Name;Email;€;#", "yes;no", "no;yes"), columns("€:paid,#:ignore")));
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
}
