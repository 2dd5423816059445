package dev.matricula.contracts.enrollment;

/** Why an enrollment ended. */
public enum EndReason {
  NOT_PAID_IN_TIME,
  CANCELLED_BY_STUDENT,
  CANCELLED_BY_STAFF,
  COHORT_CANCELLED,
  ENROLLMENT_CLOSED,
  PAYMENT_REVERSED,
  REJECTED,
  /** The buyer or staff gave an attendee's seat back to the order. */
  REMOVED_FROM_ORDER,
  /** An attendee's order has expired or was cancelled. */
  ORDER_ENDED
}
