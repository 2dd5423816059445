package dev.matricula.reporting.projections;

import dev.matricula.contracts.enrollment.CohortFacts;
import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.unitofwork.UnitOfWork;

/** Reporting's copy of a cohort's size. */
public record Capacity(CohortId cohortId, long revision, int seats) {
  public static final Kind<Capacity> KIND =
      Kind.of("capacity", Capacity.class, capacity -> key(capacity.cohortId()));

  static Key key(CohortId id) {
    return new Key("capacity#" + id, "capacity");
  }

  public static void learn(UnitOfWork work, CohortFacts cohort) {
    if (work.find(KIND, key(cohort.cohortId()))
        .filter(known -> known.revision() > cohort.revision())
        .isEmpty()) {
      work.put(KIND, new Capacity(cohort.cohortId(), cohort.revision(), cohort.capacity()));
    }
  }
}
