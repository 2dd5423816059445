package dev.matricula.contracts.payments;

import dev.matricula.shared.kernel.Money;
import java.time.Instant;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a ledger asks of the student and of staff.
 *
 * @param due what is left to pay, while the invoice is open
 * @param processing payments that are on their way cover what is due next
 * @param kept what the school holds for the seat, in minor units of its price
 * @param reopenings how often a voided transfer has made a paid invoice unpaid
 * @param unmatched the first payments for which there is no invoice
 * @param outside the balance of a price that was paid outside, once the ledger knows of it
 * @param nextInstalment while the invoice is open, and its first part is paid or it is on account
 * @param instalments how many parts the invoice has, if it has a schedule
 */
public record LedgerSummary(
    @Nullable Instant payBy,
    @Nullable Money due,
    boolean processing,
    long kept,
    int reopenings,
    List<Owed> owed,
    List<Decision> decisions,
    List<Unmatched> unmatched,
    @Nullable CheckoutFailure checkoutFailure,
    LedgerFacts.@Nullable Balance outside,
    @Nullable NextInstalment nextInstalment,
    @Nullable Integer instalments) {

  public static final LedgerSummary NONE =
      new LedgerSummary(
          null, null, false, 0, 0, List.of(), List.of(), List.of(), null, null, null, null);

  /** The refunds of one status and currency that have not arrived. */
  public record Owed(Status status, Money amount) {
    /** The most urgent comes first. */
    public enum Status {
      FAILED,
      MANUAL,
      PENDING
    }

    /** One amount for each currency. */
    public static List<Money> sums(List<Owed> owed) {
      return owed.stream()
          .collect(
              Collectors.groupingBy(
                  each -> each.amount().currency(),
                  TreeMap::new,
                  Collectors.summingLong(each -> each.amount().amount())))
          .entrySet()
          .stream()
          .map(sum -> Money.capped(sum.getValue(), sum.getKey()))
          .toList();
    }
  }

  /** Something that the rules leave to staff. */
  public record Decision(Cause cause, Money amount) {
    /** Why staff must decide. payments.md says what to do about each. */
    public enum Cause {
      /** What a chargeback left of the price. */
      CHARGEBACK,
      DISPUTE_WON,
      /** A bank took back this much that had been refunded already. */
      OVERDRAWN,
      /** A cancellation asked for this much more than was left to refund. */
      REFUND_FELL_SHORT,
      /** The provider will not say whether this much has been paid at a checkout. */
      CHECKOUT_UNSEEN,
      /** The provider reports more refunds than a ledger has room for. */
      TOO_MANY_REFUNDS
    }
  }

  /**
   * A payment for which there is no invoice.
   *
   * @param named what the provider gave as the enrollment's id
   */
  public record Unmatched(
      String provider, String paymentId, Money amount, String named, @Nullable String payer) {}

  /** The student pressed Pay, and the provider opened no checkout. */
  public record CheckoutFailure(String provider, String reason, Instant since) {}
}
