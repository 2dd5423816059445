package dev.matricula.payments.domain;

import dev.matricula.contracts.enrollment.AccountId;
import org.jspecify.annotations.Nullable;

/**
 * A payment that staff have taken out of a ledger.
 *
 * @param assignedTo where it went; absent if it was voided
 */
public record Removal(Payment payment, @Nullable String reason, @Nullable AccountId assignedTo) {
  public boolean isVoid() {
    return assignedTo == null;
  }
}
