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
  OVER;

  public static SagaSignal of(Enrollment enrollment, Instant now) {
    if (!(enrollment.stage() instanceof Stage.Held held)) {
      return OVER;
    } else if (held.paidAt() != null) {
      return PAID;
    } else if (held.closing() || !now.isBefore(held.payBy())) {
      return DEADLINE;
    }
    return held.remindAt() != null && !now.isBefore(held.remindAt()) ? REMIND : KEEP_WAITING;
  }
}
