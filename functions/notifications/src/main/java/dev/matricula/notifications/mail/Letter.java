package dev.matricula.notifications.mail;

import dev.matricula.contracts.enrollment.CohortChange;
import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.payments.LedgerFacts.RefundCause;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.outbox.Event;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.List;
import java.util.Set;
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
    @Nullable Refund refund,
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

  /** {@code bankReference} is there, perhaps empty, if staff sent the money by bank. */
  public record Refund(Money amount, @Nullable RefundCause cause, @Nullable String bankReference) {}

  /**
   * Written before the mail is sent. The queue's acknowledgement is the record that it went out: a
   * repeat of the event is another message and sends nothing, while the same message comes again
   * only if it was never acknowledged, and sends again.
   *
   * @param eventId of the event that was being handled
   * @param handling tells a handler that its own commit went through although the reply was lost
   */
  public record Claim(String eventId, String messageId, int attempt, String handling) {}

  static Letter about(Event event, Topic topic) {
    return LetterBuilder.builder()
        .eventId(event.eventId())
        .at(event.occurredAt())
        .topic(topic)
        .build();
  }

  /** Nobody has claimed it, or the delivery that did was never acknowledged. */
  boolean isFreeFor(Claim mine, boolean redriven) {
    return claim == null
        || (claim.messageId.equals(mine.messageId)
            ? claim.attempt < mine.attempt
            : redriven && claim.eventId.equals(mine.eventId));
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
    return Set.of(Topic.SEAT_HELD, Topic.REMINDER, Topic.EXTENDED, Topic.REOPENED).contains(topic);
  }

  boolean tellsOfTheEnd() {
    return topic == Topic.EXPIRED || topic == Topic.CANCELLED;
  }
}
