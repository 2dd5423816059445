package dev.matricula.contracts.enrollment;

import dev.matricula.shared.outbox.EventFamily;
import dev.matricula.shared.outbox.EventType;

/** What enrollment says of a cohort. */
public final class CohortEvents {
  public static final EventFamily<CohortFacts> ALL = new EventFamily<>(CohortFacts.class);

  public static final EventType<CohortFacts> UPDATED = ALL.add("cohort.updated");
  public static final EventType<CohortFacts> CANCELLED = ALL.add("cohort.cancelled");
  public static final EventType<CohortFacts> RESTATED = ALL.add("cohort.restated");

  private CohortEvents() {}
}
