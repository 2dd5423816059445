package dev.matricula.local.simulation;

import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.enrollment.domain.Booking;
import dev.matricula.local.sandbox.Bank;
import dev.matricula.local.sandbox.StandIn;
import dev.matricula.local.sandbox.StripeStandIn;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import dev.matricula.payments.domain.Payment;
import dev.matricula.payments.domain.Refund;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.shared.kernel.Money;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What payers, providers, banks and the school's accountant do. */
final class MoneyOperations {
  static final List<Operation> ALL =
      List.of(
          Operation.onAny(EnrollmentStatus.PENDING_PAYMENT, 12, MoneyOperations::goToCheckout),
          Operation.onAny(EnrollmentStatus.PENDING_PAYMENT, 6, MoneyOperations::payAnyAmount),
          Operation.onAny(EnrollmentStatus.PENDING_PAYMENT, 2, MoneyOperations::payByTransfer),
          Operation.onAny(EnrollmentStatus.CONFIRMED, 3, MoneyOperations::refund),
          new Operation(2, MoneyOperations::settleOrRetry),
          new Operation(7, MoneyOperations::disturbAnyCharge));

  static final List<Refund.Status> REFUND_STARTS =
      List.of(Refund.Status.PENDING, Refund.Status.SUCCEEDED, Refund.Status.FAILED);

  private MoneyOperations() {}

  /** The payer may dawdle at the checkout until the invoice has closed. */
  static void goToCheckout(Actors actors, Booking booking) {
    StandIn provider = actors.pick(actors.providers);
    Optional<String> checkout = press(actors, booking, provider);
    if (checkout.isPresent()) {
      Duration longest = Duration.ofSeconds(actors.chance(4) ? 240 : 5);
      actors.world.within(longest, () -> payAtCheckout(actors, provider, checkout.get()));
    }
  }

  private static void payAtCheckout(Actors actors, StandIn provider, String checkout) {
    Bank bank = provider.bank();
    if (bank.isOpen(bank.checkout(checkout).orElseThrow())) {
      Payment.Status status = actors.chance(4) ? Payment.Status.PENDING : Payment.Status.SUCCEEDED;
      String charge = bank.payCheckout(checkout, status).id();
      provider.announce(charge);
      if (actors.chance(3)) {
        actors.world.within(
            Duration.ofSeconds(30), () -> disturb(actors, provider, bank.get(charge)));
      }
    }
  }

  /** Presses Pay, and returns the id of the checkout that it leads to. */
  static Optional<String> press(Actors actors, Booking booking, StandIn provider) {
    String portion = actors.chance(3) ? "&portion=all" : "";
    return Optional.ofNullable(actors.state.ledger(booking.account()).invoice())
        .map(invoice -> "/pay/" + Ledgers.payToken(booking.account(), invoice))
        .map(page -> actors.school.anyone().post(page + "?provider=" + provider.name() + portion))
        .filter(reply -> reply.status() == 303)
        .map(reply -> School.idOf(reply.header("Location")));
  }

  private static void payByTransfer(Actors actors, Booking booking) {
    recordTransfer(actors, booking, "transfer-" + actors.below(4), cents(actors));
  }

  static void recordTransfer(Actors actors, Booking booking, String reference, long cents) {
    actors.staff.post(
        Actors.path(booking) + "/payments",
        Map.of("reference", reference, "amount", Actors.PRICE.withAmount(cents)));
  }

  static void payAnyAmount(Actors actors, Booking booking) {
    Money amount =
        actors.chance(8) ? new Money(700, "JPY") : Actors.PRICE.withAmount(cents(actors));
    actors.pay(actors.chance(12) ? "enr_unknown" : booking.account().value(), amount);
  }

  static Response refund(Actors actors, Booking booking) {
    String reason = actors.world.newId();
    Money amount = Actors.PRICE.withAmount(1 + actors.below(600));
    actors.staffRefunds.put(reason, amount.amount());
    return actors.keyed(
        actors.staff,
        Actors.path(booking) + "/refunds",
        Map.of("amount", amount, "reason", reason));
  }

  private static void settleOrRetry(Actors actors) {
    List<Refund> owed = actors.state.refunds().stream().filter(Refund::isOwed).toList();
    if (!owed.isEmpty()) {
      actors.staff.post(
          "/refunds/" + actors.pick(owed).id() + (actors.chance(2) ? "/settle" : "/retry"));
    }
  }

  private static void disturbAnyCharge(Actors actors) {
    actors
        .one(actors.providers.stream().filter(each -> !each.bank().charges().isEmpty()).toList())
        .ifPresent(provider -> disturb(actors, provider, actors.pick(provider.bank().charges())));
  }

  /** Moves a charge or one of its refunds on, or leaves it, so that its webhooks only repeat. */
  private static void disturb(Actors actors, StandIn provider, Bank.Charge charge) {
    Bank bank = provider.bank();
    long all = charge.amount().amount();
    if (charge.status() != Payment.Status.SUCCEEDED) {
      // A debit that has failed at Stripe's checkout cannot be tried again.
      boolean over = charge.status() == Payment.Status.FAILED && provider instanceof StripeStandIn;
      bank.conclude(
          charge.id(), over || actors.chance(4) ? Payment.Status.FAILED : Payment.Status.SUCCEEDED);
      provider.announce(charge.id());
      return;
    }
    switch (actors.below(7)) {
      case 0, 5 -> dispute(actors, provider, charge);
      case 1 ->
          bank.payOut(
              charge.id(), charge.amount().withAmount(actors.chance(2) ? all : all / 4), null);
      case 2, 3 -> actors.one(bank.payouts()).ifPresent(payout -> moveOn(provider, payout));
      case 4 -> bank.startRefundsAs(actors.pick(REFUND_STARTS));
      default -> {}
    }
    provider.announce(charge.id());
  }

  /** A pending refund succeeds, and one that has succeeded fails after all. */
  private static void moveOn(StandIn provider, Bank.Payout payout) {
    if (payout.status() != Refund.Status.FAILED) {
      boolean pending = payout.status() == Refund.Status.PENDING;
      provider.bank().conclude(payout, pending ? Refund.Status.SUCCEEDED : Refund.Status.FAILED);
      provider.announce(payout.chargeId());
    }
  }

  /** Only Stripe can tell of a dispute that the school has won. */
  private static void dispute(Actors actors, StandIn provider, Bank.Charge charge) {
    long amount = charge.amount().amount() / (1 + actors.below(2));
    if (charge.disputed() == 0) {
      provider.bank().dispute(charge.id(), amount, false);
      if (provider instanceof StripeStandIn && actors.chance(2)) {
        actors.world.within(Duration.ofSeconds(30), () -> win(provider, charge.id(), amount));
      }
    }
  }

  static void win(StandIn provider, String charge, long disputed) {
    provider.bank().dispute(charge, disputed, true);
    provider.announce(charge);
  }

  private static long cents(Actors actors) {
    return actors.pick(List.of(400L, 600L, 980L, 1000L, 1000L, 1300L));
  }
}
