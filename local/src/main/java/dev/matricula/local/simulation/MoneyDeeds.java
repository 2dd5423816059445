package dev.matricula.local.simulation;

import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.local.sandbox.Bank;
import dev.matricula.local.sandbox.StandIn;
import dev.matricula.local.sandbox.StripeStandIn;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import dev.matricula.payments.domain.Invoice;
import dev.matricula.payments.domain.Payment;
import dev.matricula.payments.domain.Refund;
import dev.matricula.payments.store.Ledgers;
import dev.matricula.shared.events.EnrollmentStatus;
import dev.matricula.shared.value.Money;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** What payers, providers, banks and the school's accountant do. */
final class MoneyDeeds {
  static final List<Deed> ALL =
      List.of(
          new Deed(
              12,
              cast ->
                  cast.enrollment(EnrollmentStatus.PENDING_PAYMENT)
                      .ifPresent(each -> payAtCheckout(cast, each))),
          new Deed(
              6,
              cast ->
                  cast.enrollment(EnrollmentStatus.PENDING_PAYMENT)
                      .ifPresent(each -> payAnyAmount(cast, each))),
          new Deed(
              2,
              cast ->
                  cast.enrollment(EnrollmentStatus.PENDING_PAYMENT)
                      .ifPresent(
                          each ->
                              cast.staff.post(
                                  Cast.path(each) + "/payments",
                                  Map.of(
                                      "reference",
                                      "transfer-" + cast.below(4),
                                      "amount",
                                      amount(cast))))),
          new Deed(
              3,
              cast ->
                  cast.enrollment(EnrollmentStatus.CONFIRMED)
                      .ifPresent(each -> refund(cast, each))),
          new Deed(2, MoneyDeeds::settleOrRetry),
          new Deed(
              7,
              cast ->
                  cast.one(
                          cast.providers.stream()
                              .filter(each -> !each.bank().charges().isEmpty())
                              .toList())
                      .ifPresent(
                          provider ->
                              cast.one(provider.bank().charges())
                                  .ifPresent(charge -> disturb(cast, provider, charge)))));

  private MoneyDeeds() {}

  /** The payer may dawdle at the checkout until the invoice has closed. */
  private static void payAtCheckout(Cast cast, Enrollment enrollment) {
    Invoice invoice = cast.state.ledger(enrollment.id()).invoice();
    StandIn provider = cast.one(cast.providers).orElseThrow();
    Response opened =
        invoice == null
            ? null
            : cast.school
                .anyone()
                .post(
                    "/pay/"
                        + Ledgers.payToken(enrollment.id(), invoice)
                        + "?provider="
                        + provider.name());
    if (opened != null && opened.status() == 303) {
      cast.world
          .scheduler()
          .after(
              cast.world.upTo(Duration.ofSeconds(cast.chance(4) ? 240 : 5)),
              () -> {
                String charge =
                    provider
                        .bank()
                        .payCheckout(
                            School.idOf(opened.header("Location")),
                            cast.chance(6) ? Payment.Status.PENDING : Payment.Status.SUCCEEDED)
                        .id();
                provider.announce(charge);
                if (cast.chance(3)) {
                  cast.world
                      .scheduler()
                      .after(
                          cast.world.upTo(Duration.ofSeconds(30)),
                          () -> disturb(cast, provider, provider.bank().get(charge)));
                }
              });
    }
  }

  static void payAnyAmount(Cast cast, Enrollment enrollment) {
    StandIn gateway = cast.world.sandbox().gateway();
    Money amount = cast.chance(8) ? new Money(700, "JPY") : amount(cast);
    gateway.announce(
        gateway
            .bank()
            .charge(
                cast.chance(12) ? "enr_unknown" : enrollment.id().value(),
                amount,
                Payment.Status.SUCCEEDED)
            .id());
  }

  private static void refund(Cast cast, Enrollment enrollment) {
    String reason = cast.world.newId();
    Money amount = Cast.PRICE.withAmount(1 + cast.below(600));
    cast.staffRefunds.put(reason, amount.amount());
    cast.keyed(
        cast.staff, Cast.path(enrollment) + "/refunds", Map.of("amount", amount, "reason", reason));
  }

  private static void settleOrRetry(Cast cast) {
    cast.one(
            cast.state.ledgers().stream()
                .flatMap(ledger -> ledger.movements().refunds().stream())
                .filter(Refund::isOwed)
                .toList())
        .ifPresent(
            refund ->
                cast.staff.post(
                    "/refunds/" + refund.id() + (cast.chance(2) ? "/settle" : "/retry")));
  }

  /** Moves a charge or one of its refunds on, or leaves it, so that its webhooks only repeat. */
  private static void disturb(Cast cast, StandIn provider, Bank.Charge charge) {
    Bank bank = provider.bank();
    long all = charge.amount().amount();
    if (charge.status() != Payment.Status.SUCCEEDED) {
      bank.conclude(charge.id(), cast.chance(4) ? Payment.Status.FAILED : Payment.Status.SUCCEEDED);
      provider.announce(charge.id());
      return;
    }
    switch (cast.below(7)) {
      case 0, 5 -> dispute(cast, provider, charge);
      case 1 ->
          bank.payOut(
              charge.id(), charge.amount().withAmount(cast.chance(2) ? all : all / 4), null);
      case 2, 3 ->
          cast.one(bank.payouts())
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
              cast.one(
                      List.of(Refund.Status.PENDING, Refund.Status.SUCCEEDED, Refund.Status.FAILED))
                  .orElseThrow());
      default -> {}
    }
    provider.announce(charge.id());
  }

  /** Only Stripe can tell of a dispute that the school has won. */
  private static void dispute(Cast cast, StandIn provider, Bank.Charge charge) {
    long amount = charge.amount().amount() / (1 + cast.below(2));
    if (charge.disputed() == 0) {
      provider.bank().dispute(charge.id(), amount, false);
      if (provider instanceof StripeStandIn && cast.chance(2)) {
        cast.world
            .scheduler()
            .after(
                cast.world.upTo(Duration.ofSeconds(30)),
                () -> {
                  provider.bank().dispute(charge.id(), amount, true);
                  provider.announce(charge.id());
                });
      }
    }
  }

  private static Money amount(Cast cast) {
    return Cast.PRICE.withAmount(cast.one(List.of(400L, 600L, 1000L, 1000L, 1300L)).orElseThrow());
  }
}
