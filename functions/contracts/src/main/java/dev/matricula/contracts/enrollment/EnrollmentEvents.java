package dev.matricula.contracts.enrollment;

import dev.matricula.shared.outbox.EventFamily;
import dev.matricula.shared.outbox.EventType;

/** What enrollment says of an enrollment. */
public final class EnrollmentEvents {
  public static final EventFamily<EnrollmentFacts> ALL = new EventFamily<>(EnrollmentFacts.class);

  /** The student waits for staff to approve. There is no seat or invoice yet. */
  public static final EventType<EnrollmentFacts> APPLIED = ALL.add("enrollment.applied");

  /** Staff approved the application, so the student joined the line. */
  public static final EventType<EnrollmentFacts> APPROVED = ALL.add("enrollment.approved");

  /** The student is an attendee of an order that is not yet paid for. */
  public static final EventType<EnrollmentFacts> RESERVED = ALL.add("enrollment.reserved");

  /** The student joined the line. */
  public static final EventType<EnrollmentFacts> REQUESTED = ALL.add("enrollment.requested");

  /** The cohort is full, and they have a place in the line. */
  public static final EventType<EnrollmentFacts> WAITLISTED = ALL.add("enrollment.waitlisted");

  /** A seat is theirs until {@code pay_by}. */
  public static final EventType<EnrollmentFacts> SEAT_HELD = ALL.add("enrollment.seat_held");

  /** Half of the payment window has passed. */
  public static final EventType<EnrollmentFacts> REMINDED = ALL.add("enrollment.reminded");

  /** Staff moved {@code pay_by}, or it moved by itself. */
  public static final EventType<EnrollmentFacts> EXTENDED = ALL.add("enrollment.extended");

  /** The seat, its first instalment or its order is paid for, or it costs nothing. */
  public static final EventType<EnrollmentFacts> CONFIRMED = ALL.add("enrollment.confirmed");

  /** {@code next_instalment} is due soon. */
  public static final EventType<EnrollmentFacts> INSTALMENT_DUE =
      ALL.add("enrollment.instalment_due");

  /** {@code next_instalment} is late, and its grace period has begun. */
  public static final EventType<EnrollmentFacts> INSTALMENT_OVERDUE =
      ALL.add("enrollment.instalment_overdue");

  /** The grace period has passed. The seat stays {@code confirmed}, without access. */
  public static final EventType<EnrollmentFacts> SUSPENDED = ALL.add("enrollment.suspended");

  /** What was late has been paid, waived or put off. */
  public static final EventType<EnrollmentFacts> RESUMED = ALL.add("enrollment.resumed");

  /** The last instalment has been paid or waived. */
  public static final EventType<EnrollmentFacts> PAID_OFF = ALL.add("enrollment.paid_off");

  /** The invoice closed unpaid. */
  public static final EventType<EnrollmentFacts> EXPIRED = ALL.add("enrollment.expired");

  /** It ended for any {@code reason} but {@code not_paid_in_time}. */
  public static final EventType<EnrollmentFacts> CANCELLED = ALL.add("enrollment.cancelled");

  /** The seat is now in {@code cohort}. A surcharge is the last part of {@code schedule}. */
  public static final EventType<EnrollmentFacts> TRANSFERRED = ALL.add("enrollment.transferred");

  /** The transfer that confirmed it was voided, so it is {@code pending_payment} again. */
  public static final EventType<EnrollmentFacts> REOPENED = ALL.add("enrollment.reopened");

  /** The student's name, address or language changed, and {@code owners} with the address. */
  public static final EventType<EnrollmentFacts> CORRECTED = ALL.add("enrollment.corrected");

  /**
   * The cohort's {@code starts_at}, {@code classroom_url} or {@code external_id} changed. {@code
   * changed} lists which.
   */
  public static final EventType<EnrollmentFacts> COHORT_CHANGED =
      ALL.add("enrollment.cohort_changed");

  /** Drop the name and address once access has closed, and do not take them from an older event. */
  public static final EventType<EnrollmentFacts> ERASED = ALL.add("enrollment.erased");

  /** A projection is being rebuilt. */
  public static final EventType<EnrollmentFacts> RESTATED = ALL.add("enrollment.restated");

  private EnrollmentEvents() {}
}
