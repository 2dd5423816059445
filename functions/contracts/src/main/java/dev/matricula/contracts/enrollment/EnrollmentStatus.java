package dev.matricula.contracts.enrollment;

/**
 * Where an enrollment stands. It moves down this list, unless the transfer that confirmed it is
 * voided. The first is only for a cohort that admits by approval, and the next two are skipped when
 * a seat is free.
 */
public enum EnrollmentStatus {
  APPLIED,
  REQUESTED,
  WAITLISTED,
  PENDING_PAYMENT,
  CONFIRMED,
  EXPIRED,
  CANCELLED;

  public boolean isLive() {
    return this != EXPIRED && this != CANCELLED;
  }

  public boolean holdsSeat() {
    return this == PENDING_PAYMENT || this == CONFIRMED;
  }

  public boolean waits() {
    return this == REQUESTED || this == WAITLISTED;
  }
}
