package dev.matricula.notifications.mail;

import static dev.matricula.contracts.Facts.certificate;
import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.certification.CertificateEvents.ISSUED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CORRECTED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.ERASED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.WAITLISTED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.Student;
import dev.matricula.shared.store.Item;
import org.junit.jupiter.api.Test;

/** The name and the address are read when a letter is sent. */
class AddresseeTest extends MailTest {
  private static final Student MOVED = ann("email", "ann@new.example");

  @Test
  void aNewAddressGetsTheLetterThatGivesTheStatusAgain() {
    given(heard(WAITLISTED, 1, enrollment("waitlisted")), seatHeld(), invoiceIssued());
    Sent mail = when(() -> heard(CORRECTED, 3, enrollment("pending_payment", "student", MOVED)));
    assertThat(mail.thenSent(HELD).mail().get(0).to()).isEqualTo(MOVED.email());
  }

  @Test
  void aNewAddressGetsNoSecondCopyOfALetterThatHasYetToGo() {
    given(heard(WAITLISTED, 1, enrollment("waitlisted")), invoiceIssued());
    when(() -> heard(CORRECTED, 3, enrollment("pending_payment", "student", MOVED))).thenSent(HELD);
  }

  @Test
  void aNewNameSendsNothingAgain() {
    given(confirmed());
    when(() -> heard(CORRECTED, 4, enrollment("confirmed", "student", ann("name", "Ann Lee"))))
        .thenNothingIsSent();
  }

  @Test
  void aLateEventsLetterGoesToTheNewestAddress() {
    given(heard(CORRECTED, 4, enrollment("confirmed", "student", MOVED)));
    assertThat(when(this::confirmed).mail()).map(Mailer.Mail::to).containsExactly(MOVED.email());
  }

  @Test
  void anErasedStudentGetsNoMail() {
    given(confirmed(), heard(ERASED, 4, enrollment("confirmed", "student", null)));
    when(() -> heard(ISSUED, 1, certificate())).thenNothingIsSent();
  }

  @Test
  void anOldEventCannotBringAnErasedNameBack() {
    given(seatHeld(), heard(ERASED, 4, enrollment("confirmed", "student", null)));
    when(this::confirmed).thenNothingIsSent();
    assertThat(platform.items())
        .map(Item::json)
        .singleElement()
        .asString()
        .doesNotContain("ann@", "Student");
  }
}
