package dev.matricula.notifications.mail;

import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.Facts.ledger;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.EnrollmentEvents;
import dev.matricula.contracts.payments.LedgerEvents;
import dev.matricula.notifications.NotificationsContext;
import dev.matricula.shared.testkit.ContextTest;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SendMailTest extends ContextTest {
  private final List<Mailer.Mail> sent = new ArrayList<>();

  SendMailTest() {
    super(new NotificationsContext());
    platform.provide(Mailer.class, sent::add);
  }

  @Test
  void aPayLinkWaitsForItsAddressee() {
    heard(LedgerEvents.INVOICE_ISSUED, 1, ledger("open", "pay_token", "enr_1.secret"));
    assertThat(sent).isEmpty();
    heard(EnrollmentEvents.SEAT_HELD, 1, enrollment("pending_payment"));
    assertThat(sent)
        .singleElement()
        .extracting(Mailer.Mail::text)
        .asString()
        .contains("https://api.test/pay/enr_1.secret");
  }

  @Test
  void aRepeatedEventSendsNoSecondMail() {
    heard(heard(EnrollmentEvents.EXPIRED, 2, enrollment("expired", "reason", "not_paid_in_time")));
    assertThat(sent).hasSize(1);
  }
}
