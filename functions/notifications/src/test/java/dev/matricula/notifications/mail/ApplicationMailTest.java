package dev.matricula.notifications.mail;

import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.APPLIED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.APPROVED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CANCELLED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CORRECTED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.SEAT_HELD;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.shared.outbox.Event;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ApplicationMailTest extends MailTest {
  private static final String RECEIVED = "We have your application for Systems";
  private static final String ACCEPTED = "Your application for Systems is approved";

  @Test
  void anApplicationIsAcknowledged() {
    assertThat(when(this::applied).thenSent(RECEIVED).text()).contains("nothing to pay");
  }

  @Test
  void anApplicationThatHasBeenDecidedIsNotAcknowledged() {
    given(heard(APPROVED, 2, enrollment("requested")));
    when(this::applied).thenNothingIsSent();
  }

  @Test
  void anApprovalIsMailedEvenIfTheSeatIsHeardOfFirst() {
    given(heard(SEAT_HELD, 3, enrollment("pending_payment")));
    when(() -> heard(APPROVED, 2, enrollment("requested"))).thenSent(ACCEPTED);
  }

  @Test
  void anApprovalIsNotMailedAfterTheEnd() {
    given(heard(CANCELLED, 3, enrollment("cancelled")));
    when(() -> heard(APPROVED, 2, enrollment("requested"))).thenNothingIsSent();
  }

  @Test
  void aPayLinkWaitsWhileTheStudentStillSeemsToBeAnApplicant() {
    given(applied(), invoiceIssued());
    when(() -> heard(SEAT_HELD, 3, enrollment("pending_payment"))).thenSent(HELD);
  }

  @ParameterizedTest
  @CsvSource({
    "rejected, About your application for Systems",
    "cancelled_by_student, Your enrollment in Systems is cancelled"
  })
  void anApplicationEndsWithNoTalkOfMoney(String reason, String subject) {
    given(applied());
    Sent mail = when(() -> heard(CANCELLED, 2, enrollment("cancelled", "reason", reason)));
    assertThat(mail.thenSent(subject).text()).doesNotContain("money", "back");
  }

  @Test
  void aNewAddressIsToldOfTheApplicationAgain() {
    given(applied());
    when(() -> heard(CORRECTED, 2, enrollment("applied", "student", ann("email", "a@new.example"))))
        .thenSent(RECEIVED);
  }

  private Event applied() {
    return heard(APPLIED, 1, enrollment("applied"));
  }
}
