package dev.matricula.contracts.enrollment;

/** Where an order stands. Its attendees are let in while it is on account or paid. */
public enum OrderStatus {
  PENDING_PAYMENT,
  ON_ACCOUNT,
  PAID,
  EXPIRED,
  CANCELLED;

  public boolean isLive() {
    return this != EXPIRED && this != CANCELLED;
  }
}
