package dev.matricula.reporting;

import dev.matricula.shared.events.CohortFacts;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.value.CohortId;
import dev.matricula.shared.work.Work;

/** Reporting's copy of a cohort's size. */
public record Capacity(CohortId cohortId, long revision, int seats) {
  public static final Kind<Capacity> KIND =
      Kind.of("capacity", Capacity.class, capacity -> key(capacity.cohortId()));

  static Key key(CohortId id) {
    return new Key("capacity#" + id, "capacity");
  }

  static void learn(Work work, CohortFacts cohort) {
    if (work.find(KIND, key(cohort.cohortId()))
        .filter(known -> known.revision() > cohort.revision())
        .isEmpty()) {
      work.put(KIND, new Capacity(cohort.cohortId(), cohort.revision(), cohort.capacity()));
    }
  }
}
