package dev.matricula.learning;

import dev.matricula.shared.events.CohortFacts;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.value.CohortId;
import dev.matricula.shared.value.Refusal;
import dev.matricula.shared.work.Work;

/** Learning's copy of a cohort, so that a new link or title reaches those who are already in. */
public record Classroom(CohortFacts cohort) {
  public static final Kind<Classroom> KIND =
      Kind.of("classroom", Classroom.class, room -> key(room.cohort().cohortId()));

  static Key key(CohortId id) {
    return new Key("classroom#" + id, "classroom");
  }

  static CohortFacts get(Work work, CohortId id) {
    return work.find(KIND, key(id)).orElseThrow(() -> Refusal.notFound("cohort")).cohort();
  }

  /** Keeps the newer of the copy and what an event says. */
  static void learn(Work work, CohortFacts cohort) {
    if (work.find(KIND, key(cohort.cohortId()))
        .filter(known -> known.cohort().revision() >= cohort.revision())
        .isEmpty()) {
      work.put(KIND, new Classroom(cohort));
    }
  }
}
