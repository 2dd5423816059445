package dev.matricula.contracts.payments;

import dev.matricula.shared.kernel.Money;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/**
 * A price in parts, which add up to it. The first part confirms the seat.
 *
 * @param grace how late a later part may be before access is suspended; an ISO 8601 duration
 */
public record Schedule(List<Part> parts, Duration grace) {
  /** One instalment. They are numbered from 1, in the order of the list. */
  public record Part(Instant dueAt, Money amount) {}
}
