package dev.matricula.contracts.enrollment;

import dev.matricula.shared.outbox.EventFamily;
import dev.matricula.shared.outbox.EventType;

/** What has enrollment go through a cohort, a page at a time. */
public final class RollCallEvents {
  public static final EventFamily<RollCall> ALL = new EventFamily<>(RollCall.class);

  /**
   * Enrollment asks itself for the next page of a cohort that it is cancelling, restating or
   * telling of a change.
   */
  public static final EventType<RollCall> CONTINUED = ALL.add("roll_call.continued");

  /** Staff asked for a cohort's figures to be rebuilt. */
  public static final EventType<RollCall> REBUILD_REQUESTED = ALL.add("rebuild.requested");

  private RollCallEvents() {}
}
