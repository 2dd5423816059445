package dev.matricula.notifications.mail;

import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CANCELLED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.COHORT_CHANGED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CONFIRMED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CORRECTED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.REOPENED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_UPDATED;
import static dev.matricula.contracts.payments.LedgerEvents.PAYMENT_REFUNDED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.Student;
import dev.matricula.contracts.payments.LedgerFacts.RefundCause;
import dev.matricula.contracts.payments.LedgerSummary.Owed;
import dev.matricula.shared.outbox.Event;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AttendeeMailTest extends MailTest {
  private static final String[] MONEY = {
    "€", "pay", "paid", "money", "price", "refund", "transfer"
  };
  private static final Student MOVED = ann("email", "ann@new.example");

  @ParameterizedTest
  @CsvSource({"Acme, Acme has booked a seat for you.", ", A seat has been booked for you."})
  void theConfirmationIsTheInvitation(String company, String words) {
    Sent mail = when(() -> heard(CONFIRMED, 2, attendee("confirmed", "booked_by", company)));
    assertThat(mail.thenSent(ENROLLED).text()).contains(words, CLASSROOM).doesNotContain(MONEY);
  }

  @Test
  void whoeverWasNeverLetInGetsNoMail() {
    heard(COHORT_CHANGED, 2, attendee("pending_payment", "changed", List.of("starts_at")));
    heard(CORRECTED, 3, attendee("pending_payment", "student", MOVED));
    heard(CANCELLED, 4, attendee("cancelled", "reason", "order_ended", "quiet", true));
    assertThat(sent).isEmpty();
  }

  @Test
  void whoeverIsInIsToldOfAMovedStartAndInvitedAtANewAddress() {
    given(invited());
    when(() -> heard(COHORT_CHANGED, 3, attendee("confirmed", "changed", List.of("starts_at"))))
        .thenSent("A change to Systems");
    when(() -> heard(CORRECTED, 4, attendee("confirmed", "student", MOVED))).thenSent(ENROLLED);
  }

  @Test
  void aReopenedOrderPausesAccessWithNoWordOfWhy() {
    given(invited());
    assertThat(when(this::reopened).thenSent("Your access to Systems is on hold").text())
        .doesNotContain(MONEY)
        .doesNotContain("https:");
  }

  @Test
  void aPauseThatIsOverIsNotMailed() {
    given(heard(CONFIRMED, 4, attendee("confirmed")));
    when(this::reopened).thenNothingIsSent();
  }

  @ParameterizedTest
  @CsvSource({
    "removed_from_order, has been withdrawn",
    "order_ended, has ended",
    "cohort_cancelled, will not take place"
  })
  void anEndGivesItsReasonAndNoMoney(String reason, String words) {
    List<Owed> stray = List.of(new Owed(Owed.Status.PENDING, eur(5)));
    given(invited(), heard(INVOICE_UPDATED, 1, ledgerWith("unmatched", "owed", stray)));
    assertThat(when(() -> heard(CANCELLED, 3, attendee("cancelled", "reason", reason))).text())
        .contains(words)
        .doesNotContain(MONEY);
  }

  @Test
  void moneyThatNamedAnAttendeeGoesBackWithoutAWordToThem() {
    given(invited());
    when(() -> heard(PAYMENT_REFUNDED, 2, refundOf(eur(5), RefundCause.STAFF, null)))
        .thenNothingIsSent();
  }

  private Event invited() {
    return heard(CONFIRMED, 2, attendee("confirmed"));
  }

  private void reopened() {
    heard(REOPENED, 3, attendee("pending_payment"));
  }
}
