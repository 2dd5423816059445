package dev.matricula.contracts.enrollment;

import dev.matricula.shared.outbox.EventFamily;
import dev.matricula.shared.outbox.EventType;

/** What enrollment says of an enrollment. */
public final class EnrollmentEvents {
  public static final EventFamily<EnrollmentFacts> ALL = new EventFamily<>(EnrollmentFacts.class);

  public static final EventType<EnrollmentFacts> REQUESTED = ALL.add("enrollment.requested");
  public static final EventType<EnrollmentFacts> WAITLISTED = ALL.add("enrollment.waitlisted");
  public static final EventType<EnrollmentFacts> SEAT_HELD = ALL.add("enrollment.seat_held");
  public static final EventType<EnrollmentFacts> REMINDED = ALL.add("enrollment.reminded");
  public static final EventType<EnrollmentFacts> EXTENDED = ALL.add("enrollment.extended");
  public static final EventType<EnrollmentFacts> CONFIRMED = ALL.add("enrollment.confirmed");
  public static final EventType<EnrollmentFacts> EXPIRED = ALL.add("enrollment.expired");
  public static final EventType<EnrollmentFacts> CANCELLED = ALL.add("enrollment.cancelled");
  public static final EventType<EnrollmentFacts> TRANSFERRED = ALL.add("enrollment.transferred");
  public static final EventType<EnrollmentFacts> REOPENED = ALL.add("enrollment.reopened");
  public static final EventType<EnrollmentFacts> CORRECTED = ALL.add("enrollment.corrected");
  public static final EventType<EnrollmentFacts> COHORT_CHANGED =
      ALL.add("enrollment.cohort_changed");
  public static final EventType<EnrollmentFacts> ERASED = ALL.add("enrollment.erased");
  public static final EventType<EnrollmentFacts> RESTATED = ALL.add("enrollment.restated");

  private EnrollmentEvents() {}
}
