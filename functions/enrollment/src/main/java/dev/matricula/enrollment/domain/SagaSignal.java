package dev.matricula.enrollment.domain;

import java.time.Instant;

/**
 * What a waiting saga is to be told. It follows from the state alone, so a signal that is early,
 * late or repeated says nothing wrong.
 */
public enum SagaSignal {
  KEEP_WAITING,
  REMIND,
  PAID,
  DEADLINE,
  UNDO,
  OVER;

  public static SagaSignal of(Booking booking, Instant now) {
    return booking.stage() instanceof Stage.Held held
        ? of(held, now)
        : booking.needsUndoing() ? UNDO : OVER;
  }

  static SagaSignal of(Stage.Held held, Instant now) {
    if (held.paidAt() != null) {
      return PAID;
    } else if (held.closing() || !now.isBefore(held.payBy())) {
      return DEADLINE;
    }
    return held.remindAt() != null && !now.isBefore(held.remindAt()) ? REMIND : KEEP_WAITING;
  }
}
