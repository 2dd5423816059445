package dev.matricula.notifications.mail;

import dev.matricula.contracts.enrollment.CohortChange;
import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.payments.LedgerFacts.RefundCause;
import dev.matricula.contracts.payments.NextInstalment;
import dev.matricula.contracts.payments.Schedule;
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
 * @param part the later instalment, or the order on account, that it asks for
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
    @Nullable NextInstalment part,
    Schedule.@Nullable Part surcharge,
    @Nullable Claim claim)
    implements LetterBuilder.With {

  public enum Topic {
    APPLIED,
    APPROVED,
    REJECTED,
    WAITLISTED,
    SEAT_HELD,
    REMINDER,
    EXTENDED,
    REOPENED,
    CONFIRMED,
    ON_ACCOUNT,
    CREDIT_EXTENDED,
    DUE_SOON,
    OVERDUE,
    SUSPENDED,
    RESUMED,
    PAID_OFF,
    SEATS_RELEASED,
    /** To an attendee whose order is unpaid again. */
    PAUSED,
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

  static Letter about(Event event, Topic topic, Recipient then) {
    boolean asksForAPart = Set.of(Topic.DUE_SOON, Topic.OVERDUE, Topic.SUSPENDED).contains(topic);
    return about(event, topic).withPart(asksForAPart ? then.nextPart() : null);
  }

  /** Nobody has claimed it, or the delivery that did was never acknowledged. */
  boolean isFreeFor(Claim mine, boolean redriven) {
    return claim == null
        || (claim.messageId.equals(mine.messageId)
            ? claim.attempt < mine.attempt
            : redriven && claim.eventId.equals(mine.eventId));
  }

  /**
   * Whether it is still true, and wanted. An attendee is never told of money, and while their order
   * is unpaid of nothing but losing the access that they had: anyone can name any address.
   */
  boolean suits(Recipient now) {
    EnrollmentStatus status = now.status();
    boolean pending = status == EnrollmentStatus.PENDING_PAYMENT;
    boolean reserved = pending && now.isAttendee();
    boolean owing = now.owing() != null;
    boolean partIsOwed = part != null && now.isToPay(part);
    return now.student() != null
        && switch (topic) {
          case APPLIED -> status == EnrollmentStatus.APPLIED;
          case APPROVED, SEATS_RELEASED -> status.isLive();
          case WAITLISTED -> status == EnrollmentStatus.WAITLISTED && !now.quiet();
          case SEAT_HELD, REMINDER, REOPENED -> pending;
          case EXTENDED -> pending && !now.quiet();
          case CONFIRMED -> now.isConfirmed() && !now.quiet() && !(now.isBuyer() && owing);
          case ON_ACCOUNT, CREDIT_EXTENDED -> owing;
          case DUE_SOON, OVERDUE -> partIsOwed;
          case SUSPENDED -> partIsOwed && now.isSuspended();
          case RESUMED -> now.hasAccess();
          case PAID_OFF -> now.isConfirmed() && !owing;
          case PAUSED -> reserved;
          case TRANSFERRED -> now.isConfirmed();
          case COHORT_CHANGED ->
              now.hasAccess() || (tellsOf(CohortChange.STARTS_AT) && status.isLive() && !reserved);
          case CANCELLED -> !now.quiet();
          case REFUNDED -> !now.isAttendee();
          case REJECTED, EXPIRED, NAME_NEEDED, CERTIFICATE -> true;
        };
  }

  boolean tellsOf(CohortChange change) {
    return changed != null && changed.contains(change);
  }
}
