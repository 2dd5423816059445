package dev.matricula.contracts.enrollment;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Asks for one page of a cohort's enrollments to be cancelled, stated again, or told of a change.
 */
public record RollCall(
    CohortId cohortId,
    Purpose purpose,
    @Nullable String after,
    @Nullable Announcement announcement) {
  public enum Purpose {
    CANCEL,
    RESTATE,
    ANNOUNCE
  }

  /** What changed in that revision of the cohort. */
  public record Announcement(long revision, List<CohortChange> changed) {}

  public static RollCall first(CohortId cohortId, Purpose purpose) {
    return new RollCall(cohortId, purpose, null, null);
  }

  public static RollCall first(CohortId cohortId, Announcement announcement) {
    return new RollCall(cohortId, Purpose.ANNOUNCE, null, announcement);
  }

  public RollCall next(String last) {
    return new RollCall(cohortId, purpose, last, announcement);
  }
}
