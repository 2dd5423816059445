package dev.matricula.contracts.enrollment;

import dev.matricula.shared.outbox.EventFamily;
import dev.matricula.shared.outbox.EventType;

/** What has enrollment go through a cohort, a page at a time. */
public final class RollCallEvents {
  public static final EventFamily<RollCall> ALL = new EventFamily<>(RollCall.class);

  public static final EventType<RollCall> CONTINUED = ALL.add("roll_call.continued");
  public static final EventType<RollCall> REBUILD_REQUESTED = ALL.add("rebuild.requested");

  private RollCallEvents() {}
}
