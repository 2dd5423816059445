package dev.matricula.notifications.mail;

import static dev.matricula.contracts.Facts.certificate;
import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.Facts.ledger;
import static dev.matricula.contracts.certification.CertificateEvents.ISSUED;
import static dev.matricula.contracts.certification.CertificateEvents.NAME_NEEDED;
import static dev.matricula.contracts.certification.CertificateEvents.REVOKED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.COHORT_CHANGED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CONFIRMED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CORRECTED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.EXTENDED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.REMINDED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.REOPENED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.TRANSFERRED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.WAITLISTED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_PAID;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_RESTATED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_UPDATED;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.outbox.EventType;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A letter that is no longer true when its turn comes is dropped. */
class StaleLettersTest extends MailTest {
  static List<Arguments> overtaken() {
    return List.of(
        arguments(WAITLISTED, "waitlisted", "pending_payment"),
        arguments(REMINDED, "pending_payment", "confirmed"),
        arguments(EXTENDED, "pending_payment", "expired"),
        arguments(CONFIRMED, "confirmed", "cancelled"),
        arguments(TRANSFERRED, "confirmed", "cancelled"));
  }

  @ParameterizedTest
  @MethodSource("overtaken")
  void aLetterAboutAStatusThatHasPassedIsDropped(
      EventType<EnrollmentFacts> type, String then, String now) {
    given(invoiceIssued(), heard(CORRECTED, 5, enrollment(now)));
    when(() -> heard(type, 4, enrollment(then))).thenNothingIsSent();
  }

  @Test
  void aNewLinkIsNotSentToSomeoneWhoseSeatIsUnpaidAgain() {
    given(heard(REOPENED, 5, enrollment("pending_payment")));
    when(() ->
            heard(COHORT_CHANGED, 4, enrollment("confirmed", "changed", List.of("classroom_url"))))
        .thenNothingIsSent();
  }

  @ParameterizedTest
  @CsvSource({"paid, false", "closed, false", "open, true"})
  void nobodyIsAskedForMoneyThatIsPaidOrOnItsWayOrTooLate(String invoice, boolean processing) {
    given(
        seatHeld(),
        invoiceIssued(),
        heard(INVOICE_UPDATED, 2, ledgerWith(invoice, "processing", processing)));
    when(() -> heard(REMINDED, 3, enrollment("pending_payment"))).thenNothingIsSent();
  }

  @Test
  void anInvoiceThatIsHeardOfAfterItsPaymentAsksForNothing() {
    given(seatHeld(), heard(INVOICE_PAID, 2, ledger("paid")));
    when(this::invoiceIssued).thenNothingIsSent();
  }

  @Test
  void aRestatedLedgerCorrectsWhatWasKnownOfTheSameVersion() {
    given(seatHeld(), invoiceIssued(), heard(INVOICE_RESTATED, 1, ledger("paid")));
    when(() -> heard(REMINDED, 3, enrollment("pending_payment"))).thenNothingIsSent();
  }

  @Test
  void nobodyIsCongratulatedOnACertificateThatIsRevokedAlready() {
    given(confirmed(), heard(REVOKED, 2, certificate()));
    when(() -> heard(ISSUED, 1, certificate())).thenNothingIsSent();
  }

  @Test
  void aRevocationLeavesAnotherCertificatesLetterAlone() {
    given(confirmed(), heard(REVOKED, 2, certificate("number", "ZZZZZ-BBBBB-CCCCC-DDDDD")));
    when(() -> heard(ISSUED, 1, certificate())).thenSent(CERTIFIED);
  }

  @Test
  void aCertificateThatIsEarnedAgainIsMailed() {
    given(confirmed(), heard(REVOKED, 2, certificate()), after(Duration.ofDays(1)));
    when(() -> heard(ISSUED, 3, certificate())).thenSent(CERTIFIED);
  }

  @Test
  void theLatestRevocationCountsWhicheverIsHeardLast() {
    Event first = event(REVOKED, 2, certificate());
    after(Duration.ofDays(1));
    Event earnedAgain = event(ISSUED, 3, certificate());
    given(confirmed(), after(Duration.ofDays(1)), heard(REVOKED, 4, certificate()), heard(first));
    when(() -> heard(earnedAgain)).thenNothingIsSent();
  }

  @Test
  void aNameIsNotAskedForOnceItsCertificateIsIssued() {
    given(confirmed(), heard(ISSUED, 2, certificate()));
    when(() -> heard(NAME_NEEDED, 1, certificate())).thenNothingIsSent();
  }

  @Test
  void aNameIsAskedForDespiteAnotherCertificate() {
    given(confirmed(), heard(ISSUED, 1, certificate("number", "ZZZZZ-BBBBB-CCCCC-DDDDD")));
    when(() -> heard(NAME_NEEDED, 1, certificate())).thenSent("We need your name for Systems");
  }

  @Test
  void aNameIsAskedForDespiteAnEarlierIssue() {
    given(confirmed(), heard(ISSUED, 1, certificate()), after(Duration.ofDays(1)));
    when(() -> heard(NAME_NEEDED, 2, certificate())).thenSent("We need your name for Systems");
  }
}
