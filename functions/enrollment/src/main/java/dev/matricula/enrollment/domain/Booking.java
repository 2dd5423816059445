package dev.matricula.enrollment.domain;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.enrollment.CohortId;
import java.time.Instant;

/** An enrollment or an order: seats in a cohort, someone who answers for them, and their sale. */
public interface Booking {
  AccountId account();

  /** Counts its events. */
  long revision();

  CohortId cohortId();

  /** The student, or the buyer. */
  Applicant applicant();

  Instant joinedAt();

  Sale sale();

  default Stage stage() {
    return sale().stage();
  }

  default Price price() {
    return sale().price();
  }

  default boolean isLive() {
    return sale().isLive();
  }

  /** It has ended, and the saga has yet to take its seats back. */
  default boolean needsUndoing() {
    return false;
  }
}
