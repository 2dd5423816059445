package dev.matricula.notifications.mail;

import static java.util.Objects.requireNonNull;

import dev.matricula.contracts.certification.CertificateFacts;
import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.enrollment.CohortChange;
import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.LedgerFacts;
import dev.matricula.notifications.mail.Letter.Topic;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.queue.Delivery;
import dev.matricula.shared.queue.EventFunction.Message;
import dev.matricula.shared.unitofwork.Transactions;
import java.time.Instant;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Tells a mailbox of an event, with the letter that it calls for, and sends what is then ready. */
public final class SendMail {
  private SendMail() {}

  public static BiConsumer<Transactions, Message<EnrollmentFacts>> about(Topic topic) {
    return (transactions, message) ->
        enrollment(transactions, message, Letter.about(message.event(), topic));
  }

  public static void followEnrollment(Transactions transactions, Message<EnrollmentFacts> message) {
    enrollment(transactions, message, null);
  }

  /** The course's id in the LMS does not concern a student. */
  public static void cohortChanged(Transactions transactions, Message<EnrollmentFacts> message) {
    EnrollmentFacts facts = message.data();
    boolean newLink =
        facts.tellsOf(CohortChange.CLASSROOM_URL) && facts.status() == EnrollmentStatus.CONFIRMED;
    Letter letter =
        Letter.about(message.event(), Topic.COHORT_CHANGED).withChanged(facts.changed());
    enrollment(
        transactions, message, newLink || facts.tellsOf(CohortChange.STARTS_AT) ? letter : null);
  }

  public static void followLedger(Transactions transactions, Message<LedgerFacts> message) {
    ledger(transactions, message, null);
  }

  public static void invoiceIssued(Transactions transactions, Message<LedgerFacts> message) {
    ledger(transactions, message, Letter.about(message.event(), Topic.SEAT_HELD));
  }

  public static void paymentVoided(Transactions transactions, Message<LedgerFacts> message) {
    boolean reopened = message.data().status() == InvoiceStatus.OPEN;
    ledger(transactions, message, reopened ? Letter.about(message.event(), Topic.REOPENED) : null);
  }

  public static void paymentRefunded(Transactions transactions, Message<LedgerFacts> message) {
    LedgerFacts.Movement sent = requireNonNull(message.data().movement());
    Letter.Refund refund = new Letter.Refund(sent.amount(), sent.cause(), sent.bankReference());
    ledger(transactions, message, Letter.about(message.event(), Topic.REFUNDED).withRefund(refund));
  }

  public static BiConsumer<Transactions, Message<CertificateFacts>> aboutCertificate(Topic topic) {
    return (transactions, message) -> {
      CertificateFacts facts = message.data();
      Letter letter =
          Letter.about(message.event(), topic)
              .withDetail(facts.number())
              .withTitle(facts.cohortTitle());
      send(transactions, message, facts.enrollmentId().account(), box -> box.add(letter));
    };
  }

  public static void certificateRevoked(
      Transactions transactions, Message<CertificateFacts> message) {
    CertificateFacts facts = message.data();
    Instant at = message.event().occurredAt();
    send(
        transactions,
        message,
        facts.enrollmentId().account(),
        box -> box.hearRevoked(facts.number(), at));
  }

  private static void enrollment(
      Transactions transactions, Message<EnrollmentFacts> message, @Nullable Letter letter) {
    AccountId id = message.data().account();
    send(transactions, message, id, box -> box.hear(message.data(), message.event()).add(letter));
  }

  private static void ledger(
      Transactions transactions, Message<LedgerFacts> message, @Nullable Letter letter) {
    AccountId id = message.data().enrollmentId();
    send(transactions, message, id, box -> box.hear(message.data(), message.event()).add(letter));
  }

  private static void send(
      Transactions transactions, Message<?> message, AccountId id, UnaryOperator<Mailbox> change) {
    Platform platform = transactions.platform();
    Delivery delivery = message.delivery();
    Letter.Claim mine =
        new Letter.Claim(
            message.event().eventId(), delivery.messageId(), delivery.attempt(), platform.newId());
    Mailbox box =
        transactions.call(
            work -> {
              Mailbox claimed = change.apply(Mailbox.of(work, id)).claim(mine, delivery.redriven());
              work.put(Mailbox.KIND, claimed);
              return claimed;
            });
    Composer composer =
        new Composer(platform.setting("SCHOOL_NAME"), platform.setting("PUBLIC_URL"));
    for (Letter letter : box.toSend(mine)) {
      Mailer mailer = platform.connect(Mailer.class, aws -> new SesMailer(aws, platform));
      mailer.send(composer.compose(box, letter));
    }
  }
}
