package dev.matricula.notifications.mail;

import static dev.matricula.contracts.Facts.certificate;
import static dev.matricula.contracts.Facts.cohort;
import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.Facts.ledger;
import static dev.matricula.contracts.certification.CertificateEvents.ISSUED;
import static dev.matricula.contracts.certification.CertificateEvents.NAME_NEEDED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CANCELLED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.COHORT_CHANGED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CONFIRMED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.EXPIRED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.EXTENDED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.REMINDED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.TRANSFERRED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.WAITLISTED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_UPDATED;
import static dev.matricula.contracts.payments.LedgerEvents.PAYMENT_VOIDED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.matricula.contracts.enrollment.CohortFacts;
import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.shared.outbox.EventType;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Which event calls for which letter, and where its link leads. */
class LettersTest extends MailTest {
  static List<Arguments> letters() {
    return List.of(
        arguments(WAITLISTED, "waitlisted", "You are on the waitlist for Systems", null),
        arguments(REMINDED, "pending_payment", "Reminder: pay for your seat in Systems", PAY_LINK),
        arguments(EXTENDED, "pending_payment", "More time to pay for Systems", PAY_LINK),
        arguments(CONFIRMED, "confirmed", ENROLLED, CLASSROOM),
        arguments(TRANSFERRED, "confirmed", "You have been moved to Systems", CLASSROOM),
        arguments(EXPIRED, "expired", "Your seat in Systems has expired", null),
        arguments(CANCELLED, "cancelled", "Your enrollment in Systems is cancelled", null));
  }

  @ParameterizedTest
  @MethodSource("letters")
  void eachStepOfAnEnrollmentIsMailed(
      EventType<EnrollmentFacts> type, String status, String subject, String link) {
    given(seatHeld(), invoiceIssued());
    String text = when(() -> heard(type, 3, enrollment(status))).thenSent(subject).text();
    assertThat(Stream.of(text.split("\\s")).filter(word -> word.startsWith("https:")).findAny())
        .isEqualTo(Optional.ofNullable(link));
  }

  static List<Arguments> quiet() {
    return List.of(
        arguments(WAITLISTED, "waitlisted"),
        arguments(EXTENDED, "pending_payment"),
        arguments(CONFIRMED, "confirmed"),
        arguments(CANCELLED, "cancelled"));
  }

  @ParameterizedTest
  @MethodSource("quiet")
  void aQuietChangeIsNotMailed(EventType<EnrollmentFacts> type, String status) {
    given(seatHeld(), invoiceIssued());
    when(() -> heard(type, 3, enrollment(status, "quiet", true))).thenNothingIsSent();
  }

  @Test
  void aHeldSeatIsMailedWithItsPayLinkEvenIfQuiet() {
    given(seatHeld("quiet", true));
    assertThat(when(this::invoiceIssued).thenSent(HELD).text())
        .contains("Pay for your seat: " + PAY_LINK);
  }

  @Test
  void aVoidedTransferThatLeavesTheSeatUnpaidIsMailed() {
    given(seatHeld(), invoiceIssued());
    Sent mail = when(() -> heard(PAYMENT_VOIDED, 3, ledger("open")));
    assertThat(mail.thenSent("Your seat in Systems is not paid for yet").text()).contains(PAY_LINK);
  }

  @Test
  void aVoidedTransferThatLeavesTheSeatPaidIsNotMailedEvenIfALaterOneDoesNot() {
    given(seatHeld(), invoiceIssued(), heard(INVOICE_UPDATED, 4, ledger("open")));
    when(() -> heard(PAYMENT_VOIDED, 3, ledger("paid"))).thenNothingIsSent();
  }

  @Test
  void aCertificateIsMailedUnderItsOwnCohortsTitle() {
    given(confirmed("cohort", cohort("title", "Networks")));
    assertThat(when(() -> heard(ISSUED, 1, certificate())).thenSent(CERTIFIED).text())
        .contains("https://api.test/certificates/AAAAA-BBBBB-CCCCC-DDDDD");
  }

  @Test
  void aGraduateWithoutANameIsAskedForIt() {
    given(confirmed());
    Sent mail = when(() -> heard(NAME_NEEDED, 1, certificate()));
    assertThat(mail.thenSent("We need your name for Systems").text())
        .contains("https://api.test/console#/mine");
  }

  @ParameterizedTest
  @CsvSource({
    "starts_at, confirmed, 1",
    "starts_at, waitlisted, 1",
    "starts_at, cancelled, 0",
    "classroom_url, confirmed, 1",
    "classroom_url, pending_payment, 0",
    "external_id, confirmed, 0"
  })
  void aChangeOfCohortIsMailedToThoseWhomItConcerns(String change, String status, int mails) {
    assertThat(when(() -> cohortChanged(status, cohort(), change)).mail()).hasSize(mails);
  }

  @Test
  void aNewStartAndLinkShareOneMail() {
    assertThat(
            when(() -> cohortChanged("confirmed", cohort(), "starts_at", "classroom_url")).text())
        .contains("now starts on 1 February 2030", "has a new link", CLASSROOM);
  }

  @Test
  void onlyAConfirmedStudentIsToldOfTheLink() {
    assertThat(
            when(() -> cohortChanged("pending_payment", cohort(), "starts_at", "classroom_url"))
                .text())
        .contains("now starts on")
        .doesNotContain("link", CLASSROOM);
  }

  @Test
  void aLinkThatIsTakenAwayIsSaidToBeOutOfUse() {
    assertThat(
            when(() -> cohortChanged("confirmed", cohort("classroom_url", null), "classroom_url"))
                .text())
        .contains("no longer in use")
        .doesNotContain("now starts on", "Open the classroom");
  }

  private void cohortChanged(String status, CohortFacts cohort, String... changed) {
    heard(COHORT_CHANGED, 4, enrollment(status, "cohort", cohort, "changed", List.of(changed)));
  }
}
