package dev.matricula.contracts.enrollment;

/** A change to a cohort that its students, or their LMS, must hear of. */
public enum CohortChange {
  STARTS_AT,
  CLASSROOM_URL,
  EXTERNAL_ID
}
