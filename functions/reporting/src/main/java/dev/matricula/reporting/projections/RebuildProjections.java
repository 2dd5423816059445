package dev.matricula.reporting.projections;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.RollCall;
import dev.matricula.contracts.enrollment.RollCallEvents;
import dev.matricula.shared.unitofwork.UnitOfWork;

/** Zeroes a cohort's figures, and has enrollment and payments state everything again. */
public final class RebuildProjections {
  private RebuildProjections() {}

  public static void handle(UnitOfWork work, CohortId id) {
    Tally.reset(work, id);
    RollCall restate = RollCall.first(id, RollCall.Purpose.RESTATE);
    work.publish(RollCallEvents.REBUILD_REQUESTED, id.value(), 0, restate);
  }
}
