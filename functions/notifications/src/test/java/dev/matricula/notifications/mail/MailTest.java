package dev.matricula.notifications.mail;

import static dev.matricula.contracts.Facts.ORDER;
import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.Facts.ledger;
import static dev.matricula.contracts.Facts.summary;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CONFIRMED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.SEAT_HELD;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_ISSUED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.Facts;
import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.contracts.enrollment.Student;
import dev.matricula.contracts.payments.LedgerFacts;
import dev.matricula.contracts.payments.LedgerFacts.Movement;
import dev.matricula.contracts.payments.LedgerFacts.RefundCause;
import dev.matricula.contracts.payments.NextInstalment;
import dev.matricula.contracts.payments.Schedule;
import dev.matricula.notifications.NotificationsContext;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.testkit.ContextTest;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Unless a test says otherwise, it is about Ann, her enrollment enr_1 and the cohort Systems. */
abstract class MailTest extends ContextTest {
  static final String HELD = "Your seat in Systems is held";
  static final String ENROLLED = "Your seat in Systems is confirmed";
  static final String CERTIFIED = "Your certificate for Systems";
  static final String PAY_LINK = "https://api.test/pay/enr_1.secret";
  static final String CLASSROOM = "https://lms.example/c";
  static final String ORDERS_PAY_LINK = "https://api.test/pay/ord_1.secret";

  /** Her price in four parts, due on the third of each month from January. */
  static final Schedule PLAN =
      new Schedule(
          Stream.of(1, 2, 3, 4).map(month -> new Schedule.Part(third(month), eur(50))).toList(),
          Duration.ofDays(7));

  /** All of Bea's order, due on 3 January. */
  static final NextInstalment CREDIT = new NextInstalment(1, third(1), eur(600), null, false);

  final List<Mailer.Mail> sent = new ArrayList<>();

  MailTest() {
    super(new NotificationsContext());
    platform.provide(Mailer.class, sent::add);
  }

  /** The mail that one step sent. */
  record Sent(List<Mailer.Mail> mail) {
    Sent thenSent(String... subjects) {
      assertThat(mail).map(Mailer.Mail::subject).containsExactly(subjects);
      return this;
    }

    void thenNothingIsSent() {
      thenSent();
    }

    /** Of the only mail, with plain spaces for those that do not break. */
    String text() {
      assertThat(mail).hasSize(1);
      return mail.get(0).text().replaceAll("\\h", " ");
    }
  }

  Sent when(Runnable step) {
    int before = sent.size();
    step.run();
    return new Sent(List.copyOf(sent.subList(before, sent.size())));
  }

  /** Version 2 of the enrollment. */
  Event seatHeld(Object... changes) {
    return heard(SEAT_HELD, 2, enrollment("pending_payment", changes));
  }

  /** Version 3 of the enrollment. */
  Event confirmed(Object... changes) {
    return heard(CONFIRMED, 3, enrollment("confirmed", changes));
  }

  /** Version 1 of the ledger. */
  Event invoiceIssued() {
    return heard(INVOICE_ISSUED, 1, ledger("open", "pay_token", "enr_1.secret"));
  }

  static LedgerFacts ledgerWith(String status, Object... changesToTheSummary) {
    return ledger(status, "summary", summary(changesToTheSummary));
  }

  static Instant third(int month) {
    return Instant.parse("2030-%02d-03T00:00:00Z".formatted(month));
  }

  static NextInstalment part(int number) {
    Instant dueAt = third(number);
    return new NextInstalment(number, dueAt, eur(50), dueAt.plus(PLAN.grace()), false);
  }

  /** Her seat is confirmed under the plan, and that part is next. */
  static EnrollmentFacts owing(int number, Object... changes) {
    return Facts.changed(
        enrollment("confirmed", "schedule", PLAN, "owing", true, "next_instalment", part(number)),
        changes);
  }

  /** Her ledger, with the parts before that one paid. */
  static LedgerFacts askingFor(int number, Object... changesToTheSummary) {
    LedgerFacts open =
        ledgerWith(
            "open",
            "due",
            eur(250 - 50L * number),
            "kept",
            5000 * (number - 1),
            "instalments",
            4,
            "next_instalment",
            part(number));
    return ledger("open", "summary", Facts.changed(open.summary(), changesToTheSummary));
  }

  static EnrollmentFacts attendee(String status, Object... changes) {
    return Facts.changed(
        enrollment(status, "order_id", ORDER, "price", eur(0), "pay_by", null), changes);
  }

  static LedgerFacts ordersLedger(String status, Object... changesToTheSummary) {
    return ofTheOrder(ledgerWith(status, changesToTheSummary));
  }

  static LedgerFacts ofTheOrder(LedgerFacts ledger) {
    return Facts.changed(ledger, "enrollment_id", ORDER);
  }

  /** Version 1 of the order's ledger. */
  Event ordersInvoiceIssued() {
    return heard(INVOICE_ISSUED, 1, ofTheOrder(ledger("open", "pay_token", "ord_1.secret")));
  }

  static LedgerFacts refundOf(Money amount, RefundCause cause, String bankReference) {
    return ledger("closed", "movement", new Movement("r1", amount, cause, bankReference));
  }

  static Student ann(Object... changes) {
    return Facts.changed(Facts.student("ann"), changes);
  }
}
