package dev.matricula.contracts.learning;

import dev.matricula.shared.outbox.EventFamily;
import dev.matricula.shared.outbox.EventType;

/** What learning says of a student's access. */
public final class AccessEvents {
  public static final EventFamily<AccessFacts> ALL = new EventFamily<>(AccessFacts.class);

  /**
   * The enrollment was confirmed or resumed, or has a new cohort, {@code external_id} or address.
   */
  public static final EventType<AccessFacts> OPENED = ALL.add("access.opened");

  /**
   * It was cancelled, suspended, reopened or erased, or this is its old cohort, {@code external_id}
   * or address. It always has the address that was let in.
   */
  public static final EventType<AccessFacts> CLOSED = ALL.add("access.closed");

  /** The LMS or staff first said so. */
  public static final EventType<AccessFacts> COURSE_COMPLETED = ALL.add("course.completed");

  /** A projection is being rebuilt. */
  public static final EventType<AccessFacts> COURSE_RESTATED = ALL.add("course.restated");

  private AccessEvents() {}
}
