package dev.matricula.contracts.payments;

import dev.matricula.shared.kernel.Money;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What is to be paid next for seats that no longer depend on a deadline.
 *
 * @param due what is left to pay of it
 * @param suspendAt when its grace period ends; absent for an order on account
 * @param processing a payment that is on its way covers it
 */
public record NextInstalment(
    int number, Instant dueAt, Money due, @Nullable Instant suspendAt, boolean processing) {
  /** A part that has been moved to another date is asked for anew. */
  public static boolean isSame(@Nullable NextInstalment one, @Nullable NextInstalment other) {
    return one != null
        && other != null
        && one.number == other.number
        && one.dueAt.equals(other.dueAt);
  }
}
