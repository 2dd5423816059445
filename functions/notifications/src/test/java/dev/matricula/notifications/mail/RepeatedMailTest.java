package dev.matricula.notifications.mail;

import static dev.matricula.contracts.Facts.certificate;
import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.certification.CertificateEvents.ISSUED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CONFIRMED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.EXTENDED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.notifications.NotificationsContext;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Unavailable;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.queue.Delivery;
import dev.matricula.shared.queue.QueueFunction;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A mail goes again only if its own message was never acknowledged. */
class RepeatedMailTest extends MailTest {
  private final Event confirmation = event(CONFIRMED, 3, enrollment("confirmed"));

  @Test
  void aRepeatedEventSendsNoSecondMail() {
    given(heard(confirmation));
    when(() -> heard(confirmation)).thenNothingIsSent();
  }

  @ParameterizedTest
  @CsvSource({"m1, 3, 1", "m1, 2, 0", "m1, 1, 0", "m2, 3, 0"})
  void onlyALaterAttemptAtTheSameMessageSendsAgain(String message, int attempt, int mails) {
    given(deliver(mail(), confirmation, "m1", 2));
    assertThat(when(() -> deliver(mail(), confirmation, message, attempt)).mail()).hasSize(mails);
  }

  @Test
  void aMessageWhoseMailFailsIsNotAcknowledged() {
    platform.provide(
        Mailer.class,
        mail -> {
          throw new Unavailable("SES is down");
        });
    assertThat(deliver(mail(), confirmation, "m1", 1)).isFalse();
    platform.provide(Mailer.class, sent::add);
    when(() -> deliver(mail(), confirmation, "m1", 2)).thenSent(ENROLLED);
  }

  @Test
  void aRedriveSendsAgainWhatItsOwnEventHadClaimed() {
    given(heard(confirmation), heard(ISSUED, 1, certificate()));
    String body = Json.write(Map.of("detail", confirmation));
    when(() -> deliver(mail(), new Delivery("queue", "m2", "receipt", 1, true, body)))
        .thenSent(ENROLLED);
  }

  @Test
  void aMailboxKeepsTheNewest60Letters() {
    given(seatHeld(), invoiceIssued());
    List<Event> extensions = extensions(70);
    assertThat(platform.all(Mailbox.KIND).get(0).letters())
        .map(Letter::eventId)
        .isEqualTo(extensions.stream().skip(10).map(Event::eventId).toList());
  }

  @Test
  void aLetterThatHasBeenForgottenIsStillNotSentTwice() {
    given(seatHeld(), invoiceIssued());
    List<Event> extensions = extensions(70);
    when(() -> extensions.forEach(this::heard)).thenNothingIsSent();
    assertThat(sent).hasSize(71);
  }

  @Test
  void aLetterThatStillWaitsIsNeverForgotten() {
    given(extensions(70));
    assertThat(when(this::invoiceIssued).mail()).hasSize(71);
  }

  private List<Event> extensions(int count) {
    List<Event> all = new ArrayList<>();
    for (int n = 0; n < count; n++) {
      after(Duration.ofMinutes(1));
      all.add(heard(EXTENDED, 3 + n, enrollment("pending_payment")));
    }
    return all;
  }

  private QueueFunction mail() {
    return functions(NotificationsContext.Mail.class).get(0);
  }
}
