package dev.matricula.notifications.mail;

import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.Facts.ledger;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CANCELLED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.EXPIRED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.REMINDED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.REOPENED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.WAITLISTED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_CLOSED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_PAID;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_UPDATED;
import static dev.matricula.contracts.payments.LedgerEvents.PAYMENT_VOIDED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.payments.LedgerSummary.Owed;
import dev.matricula.notifications.NotificationsContext;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.queue.QueueFunction;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Events come in any order, so a letter waits until all that it says is known. */
class WaitingLettersTest extends MailTest {
  private static final String ENDED = "Your enrollment in Systems is cancelled";

  @Test
  void aPayLinkWaitsForItsAddressee() {
    when(this::invoiceIssued).thenNothingIsSent();
    when(this::seatHeld).thenSent(HELD);
  }

  @Test
  void aPayLinkWaitsWhileTheStudentStillSeemsToBeInLine() {
    given(heard(WAITLISTED, 1, enrollment("waitlisted")));
    when(this::invoiceIssued).thenNothingIsSent();
    when(this::seatHeld).thenSent(HELD);
  }

  @Test
  void aReminderWaitsForThePayLink() {
    when(() -> heard(REMINDED, 3, enrollment("pending_payment"))).thenNothingIsSent();
    when(this::invoiceIssued).thenSent("Reminder: pay for your seat in Systems", HELD);
  }

  @Test
  void thePayLinkIsTakenEvenFromAnEventThatComesLate() {
    given(seatHeld(), heard(INVOICE_UPDATED, 2, ledgerWith("open", "due", eur(50))));
    assertThat(when(this::invoiceIssued).text()).contains("please pay €50.00", PAY_LINK);
  }

  @Test
  void aVoidedTransferWaitsUntilTheSeatIsUnpaidAgain() {
    given(invoiceIssued(), confirmed());
    when(() -> heard(PAYMENT_VOIDED, 3, ledger("open"))).thenNothingIsSent();
    when(() -> heard(REOPENED, 4, enrollment("pending_payment")))
        .thenSent("Your seat in Systems is not paid for yet");
  }

  @Test
  void aCancellationOfAPaidSeatWaitsToSayWhatIsComingBack() {
    List<Owed> owed =
        List.of(
            new Owed(Owed.Status.PENDING, eur(200)),
            new Owed(Owed.Status.MANUAL, new Money(500, "GBP")));
    given(heard(INVOICE_PAID, 2, ledgerWith("paid", "kept", 20000)));
    when(this::cancelled).thenNothingIsSent();
    assertThat(
            when(() -> heard(INVOICE_CLOSED, 3, ledgerWith("closed", "owed", owed)))
                .thenSent(ENDED)
                .text())
        .contains("€200.00 + £5.00 is coming back to you")
        .doesNotContain("If money is due");
  }

  @Test
  void anExpiryOfAPartPaidSeatWaitsForTheLedgerToClose() {
    given(heard(INVOICE_UPDATED, 2, ledgerWith("open", "kept", 1)));
    when(() -> heard(EXPIRED, 3, enrollment("expired", "reason", "not_paid_in_time")))
        .thenNothingIsSent();
    when(() -> heard(INVOICE_CLOSED, 3, ledgerWith("closed", "kept", 1)))
        .thenSent("Your seat in Systems has expired");
  }

  @Test
  void aCancellationOfASeatPaidOutsideWaitsForTheLedgerToClose() {
    when(() -> cancelled("paid_outside", true)).thenNothingIsSent();
    when(() -> heard(INVOICE_CLOSED, 1, ledger("closed"))).thenSent(ENDED);
  }

  @Test
  void aCancellationThatIsTriedAgainAndMustWaitByThenIsNotLost() {
    Event cancellation = event(CANCELLED, 4, enrollment("cancelled"));
    QueueFunction mail = new NotificationsContext.Mail(platform);
    given(
        deliver(mail, cancellation, "m1", 1),
        heard(INVOICE_PAID, 2, ledgerWith("paid", "kept", 20000)));
    when(() -> deliver(mail, cancellation, "m1", 2)).thenNothingIsSent();
    when(() -> heard(INVOICE_CLOSED, 3, ledger("closed"))).thenSent(ENDED);
  }

  @Test
  void aCancellationOfAFreeSeatDoesNotWait() {
    when(() -> cancelled("paid_outside", true, "price", eur(0))).thenSent(ENDED);
  }

  @Test
  void aCancellationOfAnUnpaidSeatDoesNotWaitAndPromisesNoSum() {
    given(seatHeld(), invoiceIssued());
    assertThat(when(this::cancelled).thenSent(ENDED).text())
        .contains("If money is due back")
        .doesNotContain("is coming back");
  }

  private void cancelled(Object... changes) {
    heard(CANCELLED, 4, enrollment("cancelled", changes));
  }
}
