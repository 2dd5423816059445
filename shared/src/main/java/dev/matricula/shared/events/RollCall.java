package dev.matricula.shared.events;

import dev.matricula.shared.value.CohortId;
import org.jspecify.annotations.Nullable;

/** Asks for one page of a cohort's enrollments to be cancelled, or to be stated again. */
public record RollCall(CohortId cohortId, Purpose purpose, @Nullable String after) {
  public enum Purpose {
    CANCEL,
    RESTATE
  }
}
