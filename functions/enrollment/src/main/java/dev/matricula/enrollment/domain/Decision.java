package dev.matricula.enrollment.domain;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The next state of a sale, an enrollment or an order, and the domain event if others should hear
 * of it.
 */
public record Decision<T>(T next, @Nullable Change change) {
  public enum Change {
    APPLIED,
    APPROVED,
    REQUESTED,
    WAITLISTED,
    RESERVED,
    SEAT_HELD,
    REMINDED,
    EXTENDED,
    CONFIRMED,
    ON_ACCOUNT,
    INSTALMENT_DUE,
    INSTALMENT_OVERDUE,
    SUSPENDED,
    RESUMED,
    PAID_OFF,
    EXPIRED,
    CANCELLED,
    REOPENED,
    TRANSFERRED,
    CORRECTED,
    ERASED,
    ATTENDEE_NAMED,
    ATTENDEE_REMOVED,
    SEATS_RELEASED,
    SEATS_FREED
  }

  <U> Decision<U> map(Function<T, U> into) {
    return new Decision<>(into.apply(next), change);
  }
}
