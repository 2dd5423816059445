package dev.matricula.contracts.payments;

import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.shared.kernel.Money;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The money of an enrollment or of an order, as others know it. Its aggregate is their ledger.
 *
 * @param enrollmentId or the id of an order
 * @param balances the money that came through us, for each currency
 * @param payToken the last part of the pay link; only on {@code invoice.issued}
 * @param summary absent from the events of release 1.0.0
 */
public record LedgerFacts(
    AccountId enrollmentId,
    InvoiceStatus status,
    List<Balance> balances,
    @Nullable String payToken,
    @Nullable Movement movement,
    @Nullable LedgerSummary summary) {

  /**
   * In minor units of one currency: received = refunded + charged_back + owed + kept.
   *
   * @param owed refunds that are decided and have not yet succeeded
   * @param kept below zero when a bank took back money that had been refunded already
   */
  public record Balance(
      String currency, long received, long refunded, long chargedBack, long owed, long kept) {
    public static Balance of(
        String currency, long received, long refunded, long chargedBack, long owed) {
      return new Balance(
          currency,
          received,
          refunded,
          chargedBack,
          owed,
          received - refunded - chargedBack - owed);
    }
  }

  /**
   * The payment, refund or chargeback that an event is about.
   *
   * @param bankReference there, perhaps empty, if staff sent a refund by bank
   */
  public record Movement(
      String id, Money amount, @Nullable RefundCause cause, @Nullable String bankReference) {
    public Movement(String id, Money amount) {
      this(id, amount, null, null);
    }
  }

  /** Why money goes back. */
  public enum RefundCause {
    LATE_PAYMENT,
    ENROLLMENT_ENDED,
    EXCESS,
    WRONG_CURRENCY,
    STAFF,
    PROVIDER,
    SEATS_RELEASED
  }

  public LedgerSummary summaryOrNone() {
    return requireNonNullElse(summary, LedgerSummary.NONE);
  }

  /** Enough is paid, or on account, for the seats to be confirmed. */
  public boolean securesSeats() {
    return status == InvoiceStatus.PAID || summaryOrNone().nextInstalment() != null;
  }
}
