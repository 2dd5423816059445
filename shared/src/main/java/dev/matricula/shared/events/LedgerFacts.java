package dev.matricula.shared.events;

import dev.matricula.shared.value.EnrollmentId;
import dev.matricula.shared.value.Money;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An enrollment's money as other contexts know it.
 *
 * @param payToken the last part of the pay link; only on {@code invoice.issued}
 * @param movement the payment, refund or chargeback that the event is about
 */
public record LedgerFacts(
    EnrollmentId enrollmentId,
    InvoiceStatus status,
    List<Balance> balances,
    @Nullable String payToken,
    @Nullable Movement movement) {
  /**
   * In one currency: received = refunded + charged back + owed + kept. Kept is below zero when a
   * bank took back money that had been refunded already.
   */
  public record Balance(
      String currency, long received, long refunded, long chargedBack, long owed, long kept) {}

  public record Movement(String id, Money amount, @Nullable RefundCause cause) {}

  public enum RefundCause {
    LATE_PAYMENT,
    ENROLLMENT_ENDED,
    EXCESS,
    WRONG_CURRENCY,
    STAFF,
    PROVIDER
  }
}
