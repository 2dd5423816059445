package dev.matricula.contracts.enrollment;

/** Where an order stands. Its attendees are let in while it is on account or paid. */
public enum OrderStatus {
  PENDING_PAYMENT,
  ON_ACCOUNT,
  PAID,
  EXPIRED,
  CANCELLED;

  /** As a single seat would have it. */
  public EnrollmentStatus ofItsSeats() {
    return switch (this) {
      case PENDING_PAYMENT -> EnrollmentStatus.PENDING_PAYMENT;
      case ON_ACCOUNT, PAID -> EnrollmentStatus.CONFIRMED;
      case EXPIRED -> EnrollmentStatus.EXPIRED;
      case CANCELLED -> EnrollmentStatus.CANCELLED;
    };
  }
}
