package dev.matricula.notifications.mail;

import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.Facts.ledger;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CANCELLED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.COHORT_CHANGED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CONFIRMED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CORRECTED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.EXTENDED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.INSTALMENT_DUE;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.INSTALMENT_OVERDUE;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.PAID_OFF;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.REMINDED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.REOPENED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.RESUMED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.SUSPENDED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_CLOSED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_UPDATED;
import static dev.matricula.contracts.payments.LedgerEvents.PAYMENT_VOIDED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.Facts;
import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.contracts.enrollment.Student;
import dev.matricula.contracts.payments.NextInstalment;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.outbox.EventType;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class InstalmentMailTest extends MailTest {
  private static final String DUE = "Reminder: your next payment for Systems";
  private static final String LATE = "A payment for Systems is overdue";
  private static final String PAUSED = "Your access to Systems is paused";

  static List<EventType<EnrollmentFacts>> firstRequests() {
    return List.of(REMINDED, EXTENDED);
  }

  static List<EventType<EnrollmentFacts>> laterRequests() {
    return List.of(INSTALMENT_DUE, INSTALMENT_OVERDUE, SUSPENDED);
  }

  @Test
  void aHeldSeatAsksForTheFirstPartAndShowsTheRest() {
    given(seatHeld("schedule", PLAN));
    assertThat(when(this::invoiceIssued).thenSent(HELD).text())
        .containsSubsequence(
            "please pay €50.00 by 3 January",
            "the whole price is €200.00",
            "€50.00 by 3 February",
            "€50.00 by 3 March",
            "€50.00 by 3 April",
            PAY_LINK);
  }

  @ParameterizedTest
  @MethodSource("firstRequests")
  void onlyWhatIsLeftOfTheFirstPartIsAskedFor(EventType<EnrollmentFacts> type) {
    given(
        invoiceIssued(),
        heard(INVOICE_UPDATED, 2, ledgerWith("open", "due", eur(180), "kept", 2000)),
        seatHeld("schedule", PLAN));
    assertThat(when(() -> heard(type, 3, enrollment("pending_payment", "schedule", PLAN))).text())
        .contains("please pay €30.00", "€50.00 by 3 April");
  }

  @ParameterizedTest
  @MethodSource("firstRequests")
  void aFirstPartThatIsPaidIsNotAskedFor(EventType<EnrollmentFacts> type) {
    given(invoiceIssued(), heard(INVOICE_UPDATED, 2, askingFor(2)));
    when(() -> heard(type, 3, enrollment("pending_payment", "schedule", PLAN))).thenNothingIsSent();
  }

  @Test
  void theConfirmationWaitsToSayWhatIsNext() {
    given(invoiceIssued(), seatHeld("schedule", PLAN));
    when(() -> heard(CONFIRMED, 3, owing(2, "next_instalment", null))).thenNothingIsSent();
    assertThat(when(() -> heard(INVOICE_UPDATED, 2, askingFor(2))).thenSent(ENROLLED).text())
        .contains(
            "next payment, €50.00, is due by 3 February",
            "In all, €150.00",
            "Open the classroom: " + CLASSROOM,
            "Pay an instalment: " + PAY_LINK);
  }

  @Test
  void theConfirmationWaitsForThePayLink() {
    given(heard(INVOICE_UPDATED, 2, askingFor(2)), heard(CONFIRMED, 3, owing(2)));
    when(this::invoiceIssued).thenSent(ENROLLED);
  }

  @Test
  void theConfirmationDoesNotAskForAPartThatIsOnItsWay() {
    given(invoiceIssued(), heard(INVOICE_UPDATED, 2, askingFor(2, "processing", true)));
    assertThat(when(() -> heard(CONFIRMED, 3, owing(2))).text())
        .contains("on its way")
        .doesNotContain("€", PAY_LINK);
  }

  @ParameterizedTest
  @CsvSource({"2, '3 February', '€150.00 is left to pay'", "4, '3 April', 'the last one'"})
  void eachLaterPartHasAReminderWithTheSamePayLink(int number, String date, String rest) {
    given(confirmedOwing(number));
    assertThat(when(() -> heard(INSTALMENT_DUE, 4, owing(number))).thenSent(DUE).text())
        .contains("€50.00, is due by " + date, rest, PAY_LINK);
  }

  @ParameterizedTest
  @CsvSource({"false, Please pay by 10 February", "true, access stays paused"})
  void anOverduePartSaysWhatBecomesOfAccess(boolean suspended, String words) {
    given(confirmedOwing(2));
    Sent mail = when(() -> heard(INSTALMENT_OVERDUE, 4, owing(2, "suspended", suspended)));
    assertThat(mail.thenSent(LATE).text()).contains("€50.00", "3 February", words, PAY_LINK);
  }

  @Test
  void aSuspensionSaysHowToEndIt() {
    given(confirmedOwing(2));
    assertThat(when(this::suspended).thenSent(PAUSED).text()).contains("€50.00", PAY_LINK);
  }

  @Test
  void aSuspensionIsMailedWithoutAPayLinkWhileMoneyIsOnItsWay() {
    given(confirmedOwing(2), heard(INVOICE_UPDATED, 3, askingFor(2, "processing", true)));
    assertThat(when(this::suspended).thenSent(PAUSED).text())
        .contains("on its way")
        .doesNotContain(PAY_LINK);
  }

  @Test
  void aSuspensionThatIsOverIsNotMailed() {
    given(confirmedOwing(2), heard(RESUMED, 5, owing(2)));
    when(this::suspended).thenNothingIsSent();
  }

  @Test
  void resumingGivesTheClassroomBack() {
    given(confirmedOwing(3));
    Sent mail = when(() -> heard(RESUMED, 5, owing(3)));
    assertThat(mail.thenSent("Your access to Systems is back").text()).contains(CLASSROOM);
  }

  @Test
  void resumingIsNotMailedAfterAnotherSuspension() {
    given(confirmedOwing(3), heard(SUSPENDED, 6, owing(3, "suspended", true)));
    when(() -> heard(RESUMED, 5, owing(3))).thenNothingIsSent();
  }

  @Test
  void aSuspendedStudentIsNotGivenTheClassroom() {
    given(confirmedOwing(2), suspended());
    when(() -> changedWhileSuspended(5, "classroom_url")).thenNothingIsSent();
    assertThat(when(() -> changedWhileSuspended(6, "starts_at", "classroom_url")).text())
        .doesNotContain("link", CLASSROOM);
  }

  @Test
  void aNewAddressIsToldOfTheSuspension() {
    given(confirmedOwing(2), suspended());
    Student moved = ann("email", "ann@new.example");
    when(() -> heard(CORRECTED, 5, owing(2, "suspended", true, "student", moved))).thenSent(PAUSED);
  }

  @Test
  void payingOffIsMailed() {
    given(confirmedOwing(4));
    when(this::paidOff).thenSent("Nothing is left to pay for Systems");
  }

  @Test
  void payingOffIsNotMailedToSomeoneWhoOwesAgain() {
    given(confirmedOwing(4), heard(INSTALMENT_DUE, 6, owing(4)));
    when(this::paidOff).thenNothingIsSent();
  }

  @ParameterizedTest
  @MethodSource("laterRequests")
  void aPartThatIsPaidIsNotAskedForAndItsLetterIsDropped(EventType<EnrollmentFacts> type) {
    given(confirmedOwing(2), heard(INVOICE_UPDATED, 3, askingFor(3)));
    when(() -> heard(type, 4, owing(2, "suspended", true))).thenNothingIsSent();
    when(() -> heard(INSTALMENT_DUE, 5, owing(3))).thenSent(DUE);
    assertThat(platform.all(Mailbox.KIND).get(0).letters()).allMatch(each -> each.claim() != null);
  }

  @Test
  void aPartThatHasBeenMovedIsNotCalledOverdue() {
    NextInstalment moved = Facts.changed(part(2), "due_at", "2030-02-20T00:00:00Z");
    given(confirmedOwing(2), heard(INVOICE_UPDATED, 3, askingFor(2, "next_instalment", moved)));
    when(() -> heard(INSTALMENT_OVERDUE, 4, owing(2))).thenNothingIsSent();
  }

  @Test
  void aReminderWaitsForALedgerThatIsBehind() {
    given(confirmedOwing(2), heard(INSTALMENT_DUE, 4, owing(3)));
    when(() -> heard(INVOICE_UPDATED, 3, askingFor(3))).thenSent(DUE);
  }

  @Test
  void aLaterPartWaitsForThePayLink() {
    given(heard(INVOICE_UPDATED, 2, askingFor(2)), heard(INSTALMENT_DUE, 4, owing(2)));
    when(this::invoiceIssued).thenSent(DUE);
  }

  @Test
  void aPartThatIsOnItsWayIsAskedForOnlyIfThePaymentFails() {
    given(confirmedOwing(2), heard(INVOICE_UPDATED, 3, askingFor(2, "processing", true)));
    when(() -> heard(INSTALMENT_OVERDUE, 4, owing(2))).thenNothingIsSent();
    when(() -> heard(INVOICE_UPDATED, 4, askingFor(2))).thenSent(LATE);
  }

  @Test
  void aReminderDoesNotFollowTheWordThatThePartIsOverdue() {
    Event reminder = event(INSTALMENT_DUE, 4, owing(2));
    given(confirmedOwing(2), after(Duration.ofDays(3)), heard(INSTALMENT_OVERDUE, 5, owing(2)));
    when(() -> heard(reminder)).thenNothingIsSent();
  }

  @ParameterizedTest
  @MethodSource("laterRequests")
  void cancellingStopsAllThatIsToCome(EventType<EnrollmentFacts> type) {
    given(confirmedOwing(2), heard(CANCELLED, 5, enrollment("cancelled", "schedule", PLAN)));
    when(() -> heard(type, 4, owing(2, "suspended", true))).thenNothingIsSent();
    assertThat(when(() -> heard(INVOICE_CLOSED, 3, ledger("closed"))).text())
        .contains("No further instalments are due");
  }

  @Test
  void aVoidedLaterPartIsNoReopeningEvenIfTheFirstIsVoidedNext() {
    given(confirmedOwing(3), heard(REOPENED, 4, enrollment("pending_payment", "schedule", PLAN)));
    assertThat(when(() -> heard(PAYMENT_VOIDED, 4, ledger("open"))).text())
        .contains("please pay €50.00");
    when(() -> heard(PAYMENT_VOIDED, 3, askingFor(2))).thenNothingIsSent();
  }

  @Test
  void aVoidedTransferThatHasBeenMadeGoodLeavesNoLetterWaiting() {
    given(confirmedOwing(2), heard(INVOICE_UPDATED, 4, askingFor(2)));
    when(() -> heard(PAYMENT_VOIDED, 3, ledger("open"))).thenNothingIsSent();
    assertThat(platform.all(Mailbox.KIND).get(0).letters()).allMatch(each -> each.claim() != null);
  }

  private Event confirmedOwing(int number) {
    given(invoiceIssued(), heard(INVOICE_UPDATED, 2, askingFor(number)));
    return heard(CONFIRMED, 3, owing(number));
  }

  private Event suspended() {
    return heard(SUSPENDED, 4, owing(2, "suspended", true));
  }

  private void paidOff() {
    heard(PAID_OFF, 5, enrollment("confirmed", "schedule", PLAN));
  }

  private void changedWhileSuspended(long version, String... changed) {
    heard(COHORT_CHANGED, version, owing(2, "suspended", true, "changed", List.of(changed)));
  }
}
