package dev.matricula.notifications;

import dev.matricula.shared.events.EnrollmentFacts;
import dev.matricula.shared.events.EnrollmentStatus;
import dev.matricula.shared.events.Event;
import dev.matricula.shared.events.LedgerFacts;
import org.jspecify.annotations.Nullable;

/**
 * A mail that an event calls for. It holds no name or address: those are read when it is sent.
 *
 * @param detail a pay token or a certificate number
 * @param title of the cohort, if the letter is about one that the student may since have left
 * @param claim absent until some delivery has taken on the sending
 */
public record Letter(
    String eventId,
    Topic topic,
    @Nullable String detail,
    @Nullable String title,
    LedgerFacts.@Nullable Movement refund,
    @Nullable Claim claim) {
  public enum Topic {
    WAITLISTED,
    SEAT_HELD,
    REMINDER,
    EXTENDED,
    CONFIRMED,
    EXPIRED,
    CANCELLED,
    TRANSFERRED,
    REFUNDED,
    CERTIFICATE
  }

  /**
   * Written before the mail is sent. The queue's acknowledgement is the record that it went out: a
   * repeat of the event is another message and sends nothing, while the same message comes again
   * only if it was never acknowledged, and sends again.
   *
   * @param eventId of the event that was being handled
   * @param handling tells a handler that its own commit went through although the reply was lost
   */
  public record Claim(String eventId, String messageId, int attempt, String handling) {
    boolean wasAbandonedFor(Claim mine, boolean redriven) {
      return messageId.equals(mine.messageId)
          ? attempt < mine.attempt
          : redriven && eventId.equals(mine.eventId);
    }
  }

  static Letter about(Event event, Topic topic) {
    return new Letter(event.eventId(), topic, null, null, null, null);
  }

  Letter claimedBy(Claim by) {
    return new Letter(eventId, topic, detail, title, refund, by);
  }

  /** Whether it is still true, and wanted. */
  boolean suits(EnrollmentFacts now) {
    EnrollmentStatus status = now.status();
    return now.student() != null
        && switch (topic) {
          case WAITLISTED -> status == EnrollmentStatus.WAITLISTED && !now.quiet();
          case SEAT_HELD -> status == EnrollmentStatus.PENDING_PAYMENT && !now.quiet();
          case REMINDER, EXTENDED -> status == EnrollmentStatus.PENDING_PAYMENT;
          case CONFIRMED -> status == EnrollmentStatus.CONFIRMED && !now.quiet();
          case TRANSFERRED -> status == EnrollmentStatus.CONFIRMED;
          case CANCELLED -> !now.quiet();
          case EXPIRED, REFUNDED, CERTIFICATE -> true;
        };
  }

  boolean asksForMoney() {
    return topic == Topic.SEAT_HELD || topic == Topic.REMINDER || topic == Topic.EXTENDED;
  }
}
