package dev.matricula.contracts.enrollment;

/** A field of a cohort whose change its students, or their LMS, must hear of. */
public enum CohortChange {
  STARTS_AT,
  CLASSROOM_URL,
  EXTERNAL_ID
}
