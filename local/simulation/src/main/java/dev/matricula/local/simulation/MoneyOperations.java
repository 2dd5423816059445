package dev.matricula.local.simulation;

import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.enrollment.domain.Enrollment;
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
          new Operation(
              12,
              actors ->
                  actors
                      .enrollment(EnrollmentStatus.PENDING_PAYMENT)
                      .ifPresent(each -> payAtCheckout(actors, each))),
          new Operation(
              6,
              actors ->
                  actors
                      .enrollment(EnrollmentStatus.PENDING_PAYMENT)
                      .ifPresent(each -> payAnyAmount(actors, each))),
          new Operation(
              2,
              actors ->
                  actors
                      .enrollment(EnrollmentStatus.PENDING_PAYMENT)
                      .ifPresent(
                          each ->
                              actors.staff.post(
                                  Actors.path(each) + "/payments",
                                  Map.of(
                                      "reference",
                                      "transfer-" + actors.below(4),
                                      "amount",
                                      amount(actors))))),
          new Operation(
              3,
              actors ->
                  actors
                      .enrollment(EnrollmentStatus.CONFIRMED)
                      .ifPresent(each -> refund(actors, each))),
          new Operation(2, MoneyOperations::settleOrRetry),
          new Operation(
              7,
              actors ->
                  actors
                      .one(
                          actors.providers.stream()
                              .filter(each -> !each.bank().charges().isEmpty())
                              .toList())
                      .ifPresent(
                          provider ->
                              actors
                                  .one(provider.bank().charges())
                                  .ifPresent(charge -> disturb(actors, provider, charge)))));

  private MoneyOperations() {}

  /** The payer may dawdle at the checkout until the invoice has closed. */
  private static void payAtCheckout(Actors actors, Enrollment enrollment) {
    StandIn provider = actors.one(actors.providers).orElseThrow();
    Bank bank = provider.bank();
    press(actors, enrollment, provider)
        .ifPresent(
            checkout ->
                actors
                    .world
                    .scheduler()
                    .after(
                        actors.world.upTo(Duration.ofSeconds(actors.chance(4) ? 240 : 5)),
                        () -> {
                          if (bank.isOpen(bank.checkout(checkout).orElseThrow())) {
                            String charge =
                                bank.payCheckout(
                                        checkout,
                                        actors.chance(4)
                                            ? Payment.Status.PENDING
                                            : Payment.Status.SUCCEEDED)
                                    .id();
                            provider.announce(charge);
                            if (actors.chance(3)) {
                              actors
                                  .world
                                  .scheduler()
                                  .after(
                                      actors.world.upTo(Duration.ofSeconds(30)),
                                      () -> disturb(actors, provider, bank.get(charge)));
                            }
                          }
                        }));
  }

  /** Presses Pay, and returns the id of the checkout that it leads to. */
  static Optional<String> press(Actors actors, Enrollment enrollment, StandIn provider) {
    return Optional.ofNullable(actors.state.ledger(enrollment.id()).invoice())
        .map(
            invoice ->
                actors
                    .school
                    .anyone()
                    .post(
                        "/pay/"
                            + Ledgers.payToken(enrollment.id(), invoice)
                            + "?provider="
                            + provider.name()))
        .filter(reply -> reply.status() == 303)
        .map(reply -> School.idOf(reply.header("Location")));
  }

  static void payAnyAmount(Actors actors, Enrollment enrollment) {
    Money amount = actors.chance(8) ? new Money(700, "JPY") : amount(actors);
    actors.pay(actors.chance(12) ? "enr_unknown" : enrollment.id().value(), amount);
  }

  static Response refund(Actors actors, Enrollment enrollment) {
    String reason = actors.world.newId();
    Money amount = Actors.PRICE.withAmount(1 + actors.below(600));
    actors.staffRefunds.put(reason, amount.amount());
    return actors.keyed(
        actors.staff,
        Actors.path(enrollment) + "/refunds",
        Map.of("amount", amount, "reason", reason));
  }

  private static void settleOrRetry(Actors actors) {
    actors
        .one(
            actors.state.ledgers().stream()
                .flatMap(ledger -> ledger.movements().refunds().stream())
                .filter(Refund::isOwed)
                .toList())
        .ifPresent(
            refund ->
                actors.staff.post(
                    "/refunds/" + refund.id() + (actors.chance(2) ? "/settle" : "/retry")));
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
      case 2, 3 ->
          actors
              .one(bank.payouts())
              .filter(payout -> payout.status() != Refund.Status.FAILED)
              .ifPresent(
                  payout -> {
                    bank.conclude(
                        payout,
                        payout.status() == Refund.Status.PENDING
                            ? Refund.Status.SUCCEEDED
                            : Refund.Status.FAILED);
                    provider.announce(payout.chargeId());
                  });
      case 4 ->
          bank.startRefundsAs(
              actors
                  .one(
                      List.of(Refund.Status.PENDING, Refund.Status.SUCCEEDED, Refund.Status.FAILED))
                  .orElseThrow());
      default -> {}
    }
    provider.announce(charge.id());
  }

  /** Only Stripe can tell of a dispute that the school has won. */
  private static void dispute(Actors actors, StandIn provider, Bank.Charge charge) {
    long amount = charge.amount().amount() / (1 + actors.below(2));
    if (charge.disputed() == 0) {
      provider.bank().dispute(charge.id(), amount, false);
      if (provider instanceof StripeStandIn && actors.chance(2)) {
        actors
            .world
            .scheduler()
            .after(
                actors.world.upTo(Duration.ofSeconds(30)),
                () -> {
                  provider.bank().dispute(charge.id(), amount, true);
                  provider.announce(charge.id());
                });
      }
    }
  }

  private static Money amount(Actors actors) {
    return Actors.PRICE.withAmount(
        actors.one(List.of(400L, 600L, 980L, 1000L, 1000L, 1300L)).orElseThrow());
  }
}
