package dev.matricula.notifications.mail;

import static dev.matricula.contracts.Facts.certificate;
import static dev.matricula.contracts.Facts.cohort;
import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.Facts.ledger;
import static dev.matricula.contracts.Facts.order;
import static dev.matricula.contracts.certification.CertificateEvents.ISSUED;
import static dev.matricula.contracts.certification.CertificateEvents.NAME_NEEDED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.APPLIED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.APPROVED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CANCELLED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.COHORT_CHANGED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CONFIRMED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.EXPIRED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.EXTENDED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.INSTALMENT_DUE;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.INSTALMENT_OVERDUE;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.PAID_OFF;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.REMINDED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.REOPENED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.RESUMED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.SUSPENDED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.TRANSFERRED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.WAITLISTED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_UPDATED;
import static dev.matricula.contracts.payments.LedgerEvents.PAYMENT_REFUNDED;
import static dev.matricula.contracts.payments.LedgerEvents.PAYMENT_VOIDED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.Facts;
import dev.matricula.contracts.enrollment.OrderEvents;
import dev.matricula.contracts.enrollment.OrderFacts;
import dev.matricula.contracts.enrollment.Student;
import dev.matricula.contracts.payments.LedgerFacts.RefundCause;
import dev.matricula.shared.outbox.EventType;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each story brings every letter that its reader can get. */
class EveryTemplateTest extends MailTest {
  private static final String TEXT = "<b>O'Neil & \"Sons\"</b>\r\nBcc: x@example";

  private Object[] usual;
  private long version;

  @ParameterizedTest
  @ValueSource(strings = {"en", "ru", "uk"})
  void aStudentsLettersCanBeWrittenInEveryLanguage(String locale) {
    to("student", locale);
    next(APPLIED, enrollment("applied"));
    next(APPROVED, enrollment("requested"));
    next(WAITLISTED, enrollment("waitlisted"));
    next(REMINDED, enrollment("pending_payment", "schedule", PLAN));
    invoiceIssued();
    next(EXTENDED, enrollment("pending_payment", "schedule", PLAN));
    heard(PAYMENT_VOIDED, 2, ledger("open"));
    heard(INVOICE_UPDATED, 3, askingFor(2));
    next(CONFIRMED, owing(2));
    next(COHORT_CHANGED, owing(2));
    next(TRANSFERRED, owing(2, "surcharge", eur(50)));
    next(INSTALMENT_DUE, owing(2));
    next(INSTALMENT_OVERDUE, owing(2));
    next(SUSPENDED, owing(2, "suspended", true));
    next(RESUMED, owing(2));
    next(PAID_OFF, enrollment("confirmed"));
    heard(NAME_NEEDED, 1, certificate("cohort_title", TEXT));
    heard(ISSUED, 2, certificate("cohort_title", TEXT));
    heard(PAYMENT_REFUNDED, 4, refundOf(eur(200), RefundCause.ENROLLMENT_ENDED, TEXT));
    next(CANCELLED, enrollment("cancelled", "reason", "cancelled_by_staff", "schedule", PLAN));
    next(CANCELLED, enrollment("cancelled", "reason", "rejected"));
    next(EXPIRED, enrollment("expired", "schedule", PLAN));
    thenUsersTextStaysTextIn(21);
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "ru", "uk"})
  void anAttendeesLettersCanBeWrittenInEveryLanguage(String locale) {
    to("student", locale);
    next(CONFIRMED, attendee("confirmed", "booked_by", TEXT));
    next(REOPENED, attendee("pending_payment", "booked_by", TEXT));
    next(CANCELLED, attendee("cancelled", "booked_by", TEXT, "reason", "removed_from_order"));
    next(CANCELLED, attendee("cancelled", "booked_by", TEXT, "reason", "order_ended"));
    thenUsersTextStaysTextIn(4);
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "ru", "uk"})
  void aBuyersLettersCanBeWrittenInEveryLanguage(String locale) {
    to("buyer", locale);
    next(OrderEvents.REMINDED, order("pending_payment"));
    ordersInvoiceIssued();
    next(OrderEvents.EXTENDED, order("pending_payment"));
    heard(PAYMENT_VOIDED, 2, ordersLedger("open"));
    heard(INVOICE_UPDATED, 3, ordersLedger("open", "next_instalment", CREDIT));
    OrderFacts onAccount = order("on_account", "next_instalment", CREDIT);
    Stream.of(
            OrderEvents.ON_ACCOUNT, OrderEvents.EXTENDED, OrderEvents.REMINDED, OrderEvents.OVERDUE)
        .forEach(type -> next(type, onAccount));
    Stream.of(OrderEvents.PAID, OrderEvents.COHORT_CHANGED, OrderEvents.SEATS_RELEASED)
        .forEach(type -> next(type, order("paid")));
    heard(PAYMENT_REFUNDED, 4, ofTheOrder(refundOf(eur(200), RefundCause.SEATS_RELEASED, TEXT)));
    next(OrderEvents.CANCELLED, order("cancelled", "reason", "cancelled_by_student"));
    next(OrderEvents.EXPIRED, order("expired"));
    thenUsersTextStaysTextIn(14);
  }

  private void to(String reader, String locale) {
    Student named = ann("name", TEXT, "locale", locale);
    usual =
        new Object[] {
          reader, named, "cohort", cohort("title", TEXT), "changed", List.of("starts_at")
        };
  }

  private <T extends Record> void next(EventType<T> type, T facts) {
    heard(type, ++version, Facts.changed(facts, usual));
  }

  private void thenUsersTextStaysTextIn(int mails) {
    assertThat(sent)
        .hasSize(mails)
        .doesNotHaveDuplicates()
        .allSatisfy(
            mail -> {
              assertThat(mail.subject()).doesNotContain("\n", "\r");
              assertThat(mail.text())
                  .contains("<b>O'Neil & \"Sons\"</b> Bcc")
                  .doesNotContain("\nBcc", "\n\n\n", "|");
              assertThat(mail.html()).contains("&lt;b&gt;O&#39;Neil &amp;").doesNotContain("<b>");
            });
  }
}
