package dev.matricula.notifications.mail;

import dev.matricula.contracts.enrollment.CohortChange;
import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.payments.LedgerFacts;
import dev.matricula.shared.outbox.Event;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A mail that an event calls for. It holds no name or address: those are read when it is sent.
 *
 * @param at when its event occurred
 * @param detail a certificate's number
 * @param title of the cohort, if the letter is about one that the student may since have left
 * @param claim absent until some delivery has taken on the sending
 */
@RecordBuilder
public record Letter(
    String eventId,
    Instant at,
    Topic topic,
    @Nullable String detail,
    @Nullable String title,
    LedgerFacts.@Nullable Movement refund,
    @Nullable List<CohortChange> changed,
    @Nullable Claim claim)
    implements LetterBuilder.With {

  public enum Topic {
    WAITLISTED,
    SEAT_HELD,
    REMINDER,
    EXTENDED,
    REOPENED,
    CONFIRMED,
    EXPIRED,
    CANCELLED,
    TRANSFERRED,
    COHORT_CHANGED,
    REFUNDED,
    NAME_NEEDED,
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
    return new Letter(event.eventId(), event.occurredAt(), topic, null, null, null, null, null);
  }

  /** Whether it is still true, and wanted. */
  boolean suits(Recipient now) {
    EnrollmentStatus status = now.status();
    return now.student() != null
        && switch (topic) {
          case WAITLISTED -> status == EnrollmentStatus.WAITLISTED && !now.quiet();
          case SEAT_HELD, REMINDER, REOPENED -> status == EnrollmentStatus.PENDING_PAYMENT;
          case EXTENDED -> status == EnrollmentStatus.PENDING_PAYMENT && !now.quiet();
          case CONFIRMED -> status == EnrollmentStatus.CONFIRMED && !now.quiet();
          case TRANSFERRED -> status == EnrollmentStatus.CONFIRMED;
          case COHORT_CHANGED ->
              status.isLive()
                  && (tellsOf(CohortChange.STARTS_AT) || status == EnrollmentStatus.CONFIRMED);
          case CANCELLED -> !now.quiet();
          case EXPIRED, REFUNDED, NAME_NEEDED, CERTIFICATE -> true;
        };
  }

  boolean tellsOf(CohortChange change) {
    return changed != null && changed.contains(change);
  }

  boolean asksForMoney() {
    return topic == Topic.SEAT_HELD
        || topic == Topic.REMINDER
        || topic == Topic.EXTENDED
        || topic == Topic.REOPENED;
  }

  boolean tellsOfTheEnd() {
    return topic == Topic.EXPIRED || topic == Topic.CANCELLED;
  }
}
