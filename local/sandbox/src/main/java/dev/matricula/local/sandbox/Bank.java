package dev.matricula.local.sandbox;

import dev.matricula.payments.domain.Payment;
import dev.matricula.payments.domain.Refund;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Refusal;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What has really happened at one provider. It never refunds more than was paid. */
public final class Bank {
  private static final Duration KEYS_LAST = Duration.ofDays(1);

  @RecordBuilder
  public record Checkout(
      String id,
      String enrollmentId,
      Money amount,
      String description,
      String returnUrl,
      Instant expiresAt,
      @Nullable String chargeId)
      implements BankCheckoutBuilder.With {}

  @RecordBuilder
  public record Charge(
      String id,
      String enrollmentId,
      Money amount,
      Payment.Status status,
      Instant at,
      boolean delayed,
      long disputed,
      boolean disputeWon)
      implements BankChargeBuilder.With {
    public long chargedBack() {
      return disputeWon ? 0 : disputed;
    }
  }

  /** With no reference, it was made in the provider's dashboard. */
  @RecordBuilder
  public record Payout(
      String id, String chargeId, @Nullable String reference, Money amount, Refund.Status status)
      implements BankPayoutBuilder.With {}

  private record Remembered(Optional<String> payoutId, Instant at) {}

  private final Supplier<Instant> clock;
  private final Map<String, Checkout> checkouts = new LinkedHashMap<>();
  private final Map<String, Charge> charges = new LinkedHashMap<>();
  private final Map<String, Payout> payouts = new LinkedHashMap<>();
  private final Map<String, Remembered> keys = new HashMap<>();
  private final List<String> askedTwice = new ArrayList<>();
  private Refund.Status nextRefunds = Refund.Status.SUCCEEDED;
  private int ids;

  public Bank(Supplier<Instant> clock) {
    this.clock = clock;
  }

  public Instant now() {
    return clock.get();
  }

  public synchronized Checkout open(
      String enrollmentId, Money amount, String description, String returnUrl, Instant expiresAt) {
    Checkout checkout =
        new Checkout("cs_" + ++ids, enrollmentId, amount, description, returnUrl, expiresAt, null);
    checkouts.put(checkout.id(), checkout);
    return checkout;
  }

  /** False if it is not open. */
  public synchronized boolean expire(String id) {
    Optional<Checkout> open = checkout(id).filter(this::isOpen);
    open.ifPresent(each -> checkouts.put(id, each.withExpiresAt(now())));
    return open.isPresent();
  }

  public boolean isOpen(Checkout checkout) {
    return checkout.chargeId() == null && now().isBefore(checkout.expiresAt());
  }

  /** A checkout is paid once, and only while it lasts. */
  public synchronized Charge payCheckout(String id, Payment.Status status) {
    Checkout open =
        checkout(id).filter(this::isOpen).orElseThrow(() -> Refusal.notFound("open checkout"));
    Charge charge = charge(open.enrollmentId(), open.amount(), status);
    checkouts.put(id, open.withChargeId(charge.id()));
    return charge;
  }

  public synchronized Charge charge(String enrollmentId, Money amount, Payment.Status status) {
    return store(new Charge("pay_" + ++ids, enrollmentId, amount, status, now(), false, 0, false));
  }

  /** Ends a payment by a delayed method. */
  public synchronized void conclude(String chargeId, Payment.Status status) {
    Charge old = get(chargeId);
    store(new Charge(chargeId, old.enrollmentId(), old.amount(), status, now(), true, 0, false));
  }

  public synchronized void dispute(String chargeId, long amount, boolean won) {
    store(get(chargeId).withDisputed(amount).withDisputeWon(won));
  }

  /** A key that was seen within a day gives its first result. Empty if the refund is refused. */
  public synchronized Optional<Payout> refund(
      String chargeId, Money amount, String reference, String key) {
    Remembered first = keys.get(key);
    if (first == null || first.at().plus(KEYS_LAST).isBefore(now())) {
      if (payouts.values().stream().anyMatch(each -> reference.equals(each.reference()))) {
        askedTwice.add(reference);
      }
      first = new Remembered(payOut(chargeId, amount, reference).map(Payout::id), now());
      keys.put(key, first);
    }
    return first.payoutId().map(payouts::get);
  }

  public synchronized Optional<Payout> payOut(
      String chargeId, Money amount, @Nullable String reference) {
    Charge charge = charges.get(chargeId);
    if (charge == null || !charge.amount().sameCurrency(amount) || amount.amount() > left(charge)) {
      return Optional.empty();
    }
    Payout payout = new Payout("re_" + ++ids, chargeId, reference, amount, nextRefunds);
    payouts.put(payout.id(), payout);
    return Optional.of(payout);
  }

  public synchronized void conclude(Payout payout, Refund.Status status) {
    payouts.put(payout.id(), payout.withStatus(status));
  }

  /** The status with which new refunds begin. */
  public synchronized void startRefundsAs(Refund.Status status) {
    nextRefunds = status;
  }

  /** References that were sent again as a new refund, whether or not there was money left. */
  public synchronized List<String> askedTwice() {
    return List.copyOf(askedTwice);
  }

  /** What the school still has of a charge. */
  public synchronized long left(Charge charge) {
    long out =
        payouts(charge.id()).stream()
            .filter(each -> each.status() != Refund.Status.FAILED)
            .mapToLong(each -> each.amount().amount())
            .sum();
    return charge.status() == Payment.Status.SUCCEEDED
        ? charge.amount().amount() - charge.chargedBack() - out
        : 0;
  }

  public synchronized Optional<Checkout> checkout(String id) {
    return Optional.ofNullable(checkouts.get(id));
  }

  public synchronized List<Checkout> checkouts() {
    return List.copyOf(checkouts.values());
  }

  public synchronized Optional<Charge> find(String chargeId) {
    return Optional.ofNullable(charges.get(chargeId));
  }

  public Charge get(String chargeId) {
    return find(chargeId).orElseThrow(() -> Refusal.notFound("payment"));
  }

  public synchronized List<Charge> charges() {
    return List.copyOf(charges.values());
  }

  public List<Charge> charges(String enrollmentId) {
    return charges().stream().filter(each -> each.enrollmentId().equals(enrollmentId)).toList();
  }

  public synchronized List<Payout> payouts() {
    return List.copyOf(payouts.values());
  }

  public List<Payout> payouts(String chargeId) {
    return payouts().stream().filter(each -> each.chargeId().equals(chargeId)).toList();
  }

  private Charge store(Charge charge) {
    charges.put(charge.id(), charge);
    return charge;
  }
}
