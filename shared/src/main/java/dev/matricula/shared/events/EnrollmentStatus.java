package dev.matricula.shared.events;

/** Where an enrollment stands. It only ever moves down this list. */
public enum EnrollmentStatus {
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
