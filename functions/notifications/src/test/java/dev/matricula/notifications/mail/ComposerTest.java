package dev.matricula.notifications.mail;

import static dev.matricula.contracts.Facts.cohort;
import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CANCELLED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.REMINDED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_UPDATED;
import static dev.matricula.contracts.payments.LedgerEvents.PAYMENT_REFUNDED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.CohortFacts;
import dev.matricula.contracts.enrollment.Student;
import dev.matricula.contracts.payments.LedgerFacts.RefundCause;
import dev.matricula.shared.kernel.Money;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComposerTest extends MailTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      en | Hello, Ann | 30,000.00 | 3 January 2030, 03:00 (Europe/Moscow, UTC+03:00)
      en-US | Hello, Ann | 30,000.00 | January 3, 2030, 03:00 (Europe/Moscow, UTC+03:00)
      de-DE | Hello, Ann | 30,000.00 | 3 January 2030, 03:00 (Europe/Moscow, UTC+03:00)
      ru-RU | Здравствуйте, Ann | 30 000,00 ₽ | 3 января 2030 г., 03:00 (Europe/Moscow, UTC+03:00)
      uk | Вітаємо, Ann | 30 000,00 RUB | 3 січня 2030 р., 03:00 (Europe/Moscow, UTC+03:00)
      """)
  void aMailSpeaksTheStudentsLanguageAndGivesTheDeadlineWithItsZone(
      String locale, String greeting, String price, String deadline) {
    Student student = ann("name", "Ann", "locale", locale);
    CohortFacts inMoscow = cohort("time_zone", "Europe/Moscow");
    given(seatHeld("student", student, "cohort", inMoscow, "price", new Money(3_000_000, "RUB")));
    Mailer.Mail mail = when(this::invoiceIssued).mail().get(0);
    assertThat(List.of(mail.text(), mail.html()))
        .allSatisfy(
            body ->
                assertThat(body.replaceAll("\\h", " "))
                    .contains(greeting, price, deadline, PAY_LINK, "Example School"));
  }

  @Test
  void aMailIsAGreetingItsParagraphsALinkAndTheSchoolsName() {
    assertThat(when(this::confirmed).text())
        .isEqualTo(
            """
            Hello, Student ann!

            You are enrolled in “Systems”. It starts on 1 February 2030, 00:00 (UTC).

            Open the classroom: https://lms.example/c

            Example School
            """);
  }

  @Test
  void anAddressIsNotUsedAsAName() {
    assertThat(when(() -> confirmed("student", ann("name", "ann@example.com"))).text())
        .startsWith("Hello!");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"200 | The price is €200.00.", "50 | €50.00 is left to pay, of €200.00."})
  void aReminderSaysWhatIsLeftToPay(long due, String words) {
    given(
        seatHeld(),
        invoiceIssued(),
        heard(INVOICE_UPDATED, 2, ledgerWith("open", "due", eur(due))));
    assertThat(when(() -> heard(REMINDED, 3, enrollment("pending_payment"))).text())
        .contains(words);
  }

  @ParameterizedTest
  @CsvSource({"2030-01-02T00:00:00Z, 3 January", "2030-01-04T00:00:00Z, 4 January"})
  void theDeadlineIsTheLaterOfTheSeatsAndTheInvoices(String invoices, String shown) {
    given(seatHeld(), heard(INVOICE_UPDATED, 2, ledgerWith("open", "pay_by", invoices)));
    assertThat(when(this::invoiceIssued).text()).contains("by " + shown);
  }

  @ParameterizedTest
  @CsvSource({
    "cancelled_by_student, As you asked",
    "cancelled_by_staff, The school has cancelled",
    "cohort_cancelled, will not take place",
    "enrollment_closed, no seat came free",
    "payment_reversed, was reversed"
  })
  void aCancellationGivesItsReasonAndNoEmptyParagraph(String reason, String words) {
    assertThat(when(() -> heard(CANCELLED, 4, enrollment("cancelled", "reason", reason))).text())
        .contains(words)
        .doesNotContain("\n\n\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      LATE_PAYMENT     |      | back to you, the same way that you paid. | the seat was already gone
      EXCESS           | ''   | back to you by bank transfer.            | more than was due
      ENROLLMENT_ENDED | R-17 | by bank transfer, with the reference “R-17”. | has ended
      """)
  void aRefundSaysHowItWasSentAndWhy(RefundCause cause, String reference, String how, String why) {
    given(confirmed());
    Sent mail = when(() -> heard(PAYMENT_REFUNDED, 4, refundOf(eur(80), cause, reference)));
    assertThat(mail.thenSent("We have refunded €80.00 for Systems").text()).contains(how, why);
  }
}
