package dev.matricula.notifications;

import dev.matricula.notifications.Letter.Topic;
import dev.matricula.shared.events.CertificateFacts;
import dev.matricula.shared.events.EnrollmentFacts;
import dev.matricula.shared.events.EventType;
import dev.matricula.shared.events.Events;
import dev.matricula.shared.events.LedgerFacts;
import dev.matricula.shared.lambda.Delivery;
import dev.matricula.shared.lambda.EventFunction;
import dev.matricula.shared.platform.AwsPlatform;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.value.EnrollmentId;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import software.amazon.awssdk.services.sqs.model.Message;

/** Which event calls for which letter, and the sending of those that are ready. */
public final class MailEvents extends EventFunction {
  private static final Map<EventType<EnrollmentFacts>, Topic> TOPICS =
      Map.of(
          Events.ENROLLMENT_WAITLISTED, Topic.WAITLISTED,
          Events.ENROLLMENT_REMINDED, Topic.REMINDER,
          Events.ENROLLMENT_EXTENDED, Topic.EXTENDED,
          Events.ENROLLMENT_CONFIRMED, Topic.CONFIRMED,
          Events.ENROLLMENT_EXPIRED, Topic.EXPIRED,
          Events.ENROLLMENT_CANCELLED, Topic.CANCELLED,
          Events.ENROLLMENT_TRANSFERRED, Topic.TRANSFERRED);

  public MailEvents() {
    this(new AwsPlatform());
  }

  public MailEvents(Platform platform) {
    super(platform);
    TOPICS.forEach(
        (type, topic) ->
            react(
                type,
                EnrollmentFacts::enrollmentId,
                (box, message) -> hear(box, message).add(Letter.about(message.event(), topic))));
    react(Events.ENROLLMENT_SEAT_HELD, EnrollmentFacts::enrollmentId, MailEvents::hear);
    react(Events.ENROLLMENT_ERASED, EnrollmentFacts::enrollmentId, MailEvents::hear);
    react(
        Events.CERTIFICATE_REVOKED,
        CertificateFacts::enrollmentId,
        (box, revoked) -> box.hearRevoked(revoked.data().number()));
    react(Events.INVOICE_PAID, LedgerFacts::enrollmentId, (box, paid) -> box.hearPaid());
    react(
        Events.INVOICE_ISSUED,
        LedgerFacts::enrollmentId,
        (box, issued) ->
            box.add(
                new Letter(
                    issued.event().eventId(),
                    Topic.SEAT_HELD,
                    issued.data().payToken(),
                    null,
                    null,
                    null)));
    react(
        Events.PAYMENT_REFUNDED,
        LedgerFacts::enrollmentId,
        (box, refunded) ->
            box.add(
                new Letter(
                    refunded.event().eventId(),
                    Topic.REFUNDED,
                    null,
                    null,
                    refunded.data().movement(),
                    null)));
    react(
        Events.CERTIFICATE_ISSUED,
        CertificateFacts::enrollmentId,
        (box, issued) ->
            box.add(
                new Letter(
                    issued.event().eventId(),
                    Topic.CERTIFICATE,
                    issued.data().number(),
                    issued.data().cohortTitle(),
                    null,
                    null)));
  }

  private static Mailbox hear(Mailbox box, Message<EnrollmentFacts> message) {
    return box.hear(message.data(), message.event().aggregateVersion());
  }

  private <T> void react(
      EventType<T> type,
      Function<T, EnrollmentId> subject,
      BiFunction<Mailbox, Message<T>, Mailbox> change) {
    onEachDelivery(
        List.of(type),
        (unit, message) -> {
          Delivery delivery = message.delivery();
          Letter.Claim mine =
              new Letter.Claim(
                  message.event().eventId(),
                  delivery.messageId(),
                  delivery.attempt(),
                  platform.newId());
          Mailbox box =
              unit.call(
                  work -> {
                    Mailbox claimed =
                        change
                            .apply(Mailbox.of(work, subject.apply(message.data())), message)
                            .claim(mine, delivery.redriven());
                    work.put(Mailbox.KIND, claimed);
                    return claimed;
                  });
          Composer composer =
              new Composer(platform.setting("SCHOOL_NAME"), platform.setting("PUBLIC_URL"));
          box.toSend(mine)
              .forEach(
                  letter ->
                      platform
                          .connect(Mailer.class, aws -> new SesMailer(aws, platform))
                          .send(composer.compose(box, letter)));
        });
  }
}
