package dev.matricula.notifications.mail;

import static java.util.Objects.requireNonNull;

import dev.matricula.contracts.certification.CertificateFacts;
import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.enrollment.CohortChange;
import dev.matricula.contracts.enrollment.EndReason;
import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.contracts.enrollment.OrderFacts;
import dev.matricula.contracts.enrollment.OrderStatus;
import dev.matricula.contracts.enrollment.SaleFacts;
import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.LedgerFacts;
import dev.matricula.contracts.payments.Schedule;
import dev.matricula.notifications.mail.Letter.Topic;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.queue.Delivery;
import dev.matricula.shared.queue.EventFunction.Message;
import dev.matricula.shared.unitofwork.Transactions;
import java.time.Instant;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Tells a mailbox of an event, with the letter that it calls for, and sends what is then ready. */
public final class SendMail {
  private SendMail() {}

  public static <T extends SaleFacts> BiConsumer<Transactions, Message<T>> about(Topic topic) {
    return (transactions, message) -> sale(transactions, message, letter(message, topic));
  }

  /** For an event that means one thing for held seats, and another for an order on account. */
  public static BiConsumer<Transactions, Message<OrderFacts>> aboutOrder(
      Topic held, Topic onAccount) {
    return (transactions, message) -> {
      Topic topic = message.data().status() == OrderStatus.ON_ACCOUNT ? onAccount : held;
      sale(transactions, message, letter(message, topic));
    };
  }

  public static void followSale(Transactions transactions, Message<? extends SaleFacts> message) {
    sale(transactions, message, null);
  }

  public static void cancelled(Transactions transactions, Message<EnrollmentFacts> message) {
    Topic topic = message.data().reason() == EndReason.REJECTED ? Topic.REJECTED : Topic.CANCELLED;
    sale(transactions, message, letter(message, topic));
  }

  /** Whoever pays gets their letter from the voided transfer. */
  public static void reopened(Transactions transactions, Message<EnrollmentFacts> message) {
    boolean attendee = message.data().orderId() != null;
    sale(transactions, message, attendee ? letter(message, Topic.PAUSED) : null);
  }

  public static void transferred(Transactions transactions, Message<EnrollmentFacts> message) {
    Letter letter = letter(message, Topic.TRANSFERRED);
    if (message.data().surcharge() != null) {
      List<Schedule.Part> parts = requireNonNull(message.data().schedule()).parts();
      letter = letter.withSurcharge(parts.get(parts.size() - 1));
    }
    sale(transactions, message, letter);
  }

  /** The course's id in the LMS concerns nobody here, and its link only those who have access. */
  public static <T extends SaleFacts> BiConsumer<Transactions, Message<T>> aboutCohort(
      Function<T, @Nullable List<CohortChange>> changed) {
    return (transactions, message) -> {
      Letter letter =
          letter(message, Topic.COHORT_CHANGED).withChanged(changed.apply(message.data()));
      boolean news =
          letter.tellsOf(CohortChange.STARTS_AT) || letter.tellsOf(CohortChange.CLASSROOM_URL);
      boolean wanted = news && letter.suits(Recipient.of(message.data()));
      sale(transactions, message, wanted ? letter : null);
    };
  }

  public static void followLedger(Transactions transactions, Message<LedgerFacts> message) {
    ledger(transactions, message, null);
  }

  public static void invoiceIssued(Transactions transactions, Message<LedgerFacts> message) {
    ledger(transactions, message, Letter.about(message.event(), Topic.SEAT_HELD));
  }

  /** Seats that the rest of the money still secures are asked for part by part instead. */
  public static void paymentVoided(Transactions transactions, Message<LedgerFacts> message) {
    boolean reopened =
        message.data().status() == InvoiceStatus.OPEN && !message.data().securesSeats();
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

  private static Letter letter(Message<? extends SaleFacts> message, Topic topic) {
    return Letter.about(message.event(), topic, Recipient.of(message.data()));
  }

  private static void sale(
      Transactions transactions, Message<? extends SaleFacts> message, @Nullable Letter letter) {
    AccountId id = message.data().account();
    Recipient now = Recipient.of(message.data());
    send(transactions, message, id, box -> box.hear(now, message.event()).add(letter));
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
