package dev.matricula.contracts.enrollment;

import dev.matricula.shared.outbox.EventFamily;
import dev.matricula.shared.outbox.EventType;

/** What enrollment says of a cohort. */
public final class CohortEvents {
  public static final EventFamily<CohortFacts> ALL = new EventFamily<>(CohortFacts.class);

  /** Staff created it or changed its terms. */
  public static final EventType<CohortFacts> UPDATED = ALL.add("cohort.updated");

  /** Staff cancelled it. Each enrollment's own event follows. */
  public static final EventType<CohortFacts> CANCELLED = ALL.add("cohort.cancelled");

  /** A transfer freed one of its seats, or a projection is being rebuilt. */
  public static final EventType<CohortFacts> RESTATED = ALL.add("cohort.restated");

  private CohortEvents() {}
}
