package dev.matricula.local.simulation;

import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.local.sandbox.Bank;
import dev.matricula.local.sandbox.StandIn;
import dev.matricula.local.web.Response;
import dev.matricula.payments.domain.Payment;
import dev.matricula.payments.domain.Refund;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Chains of deeds about money that chance alone would seldom line up. */
final class DisputeOperations {
  static final List<Operation> ALL =
      List.of(
          new Operation(3, DisputeOperations::disputeTheSpare),
          new Operation(3, DisputeOperations::disputeAPart),
          new Operation(3, DisputeOperations::mistypeATransfer),
          new Operation(2, DisputeOperations::assignStrayMoney),
          new Operation(2, DisputeOperations::failARefund),
          new Operation(2, DisputeOperations::refuseCheckouts),
          new Operation(3, DisputeOperations::winADispute),
          new Operation(6, DisputeOperations::payByDebit));

  private static final Duration SOON = Duration.ofSeconds(3);

  private DisputeOperations() {}

  private static void disputeTheSpare(Actors actors) {
    actors.withPaidSeat(
        each -> {
          gateway(actors)
              .bank()
              .startRefundsAs(
                  actors
                      .one(
                          List.of(
                              Refund.Status.PENDING, Refund.Status.SUCCEEDED, Refund.Status.FAILED))
                      .orElseThrow());
          String spare = actors.pay(each, Actors.PRICE);
          actors.later(
              SOON,
              () -> {
                gateway(actors).bank().startRefundsAs(Refund.Status.SUCCEEDED);
                if (actors.chance(3)) {
                  actors.staff.post(Actors.path(each) + "/cancel");
                }
                dispute(gateway(actors), spare, Actors.PRICE.amount());
              });
        });
  }

  private static void disputeAPart(Actors actors) {
    actors.withPaidSeat(
        each ->
            actors
                .one(gateway(actors).bank().charges(each.id().value()))
                .ifPresent(
                    charge -> {
                      dispute(gateway(actors), charge.id(), 100);
                      actors.later(SOON, () -> decide(actors, each));
                    }));
  }

  private static void winADispute(Actors actors) {
    StandIn stripe = actors.world.sandbox().stripe();
    if (!actors.providers.contains(stripe)) {
      return;
    }
    actors.withHeldSeat(
        each ->
            MoneyOperations.press(actors, each, stripe)
                .filter(
                    checkout ->
                        stripe.bank().isOpen(stripe.bank().checkout(checkout).orElseThrow()))
                .ifPresent(
                    checkout -> {
                      Bank.Charge charge =
                          stripe.bank().payCheckout(checkout, Payment.Status.SUCCEEDED);
                      dispute(stripe, charge.id(), charge.amount().amount());
                      actors.later(
                          SOON,
                          () -> {
                            stripe.bank().dispute(charge.id(), charge.amount().amount(), true);
                            stripe.announce(charge.id());
                            actors.later(SOON, () -> decide(actors, each));
                          });
                    }));
  }

  private static void decide(Actors actors, Enrollment enrollment) {
    if (actors.chance(2)) {
      MoneyOperations.refund(actors, enrollment);
    }
    if (!actors.chance(3)) {
      actors.staff.post(Actors.path(enrollment) + "/keep");
    }
  }

  private static void mistypeATransfer(Actors actors) {
    actors.withHeldSeat(
        each -> {
          String payments = Actors.path(each) + "/payments";
          String reference = "tr-" + actors.below(3);
          actors.staff.post(
              payments,
              Map.of(
                  "reference",
                  reference,
                  "amount",
                  Actors.PRICE.withAmount(actors.chance(2) ? 8000 : 600)));
          actors.staff.post(
              payments,
              Map.of(
                  "reference",
                  reference.toUpperCase(Locale.ROOT) + " ",
                  "amount",
                  Actors.PRICE.withAmount(600)));
          actors.later(
              Duration.ofSeconds(actors.below(3) * 2L),
              () -> {
                actors.staff.post(
                    payments + "/" + reference + "/void", Map.of("reason", actors.world.newId()));
                if (actors.chance(2)) {
                  actors.staff.post(
                      payments, Map.of("reference", reference, "amount", Actors.PRICE));
                }
              });
        });
  }

  private static void assignStrayMoney(Actors actors) {
    String charge = actors.pay("enr_stray", Actors.PRICE);
    actors.later(
        SOON,
        () ->
            actors.withHeldSeat(
                each ->
                    actors.staff.post(
                        "/enrollments/enr_stray/payments/" + charge + "/assign",
                        Map.of("enrollment_id", each.id()))));
  }

  /** Staff then redo a part in the dashboard, or two colleagues both see to it. */
  private static void failARefund(Actors actors) {
    actors.withPaidSeat(
        each -> {
          Bank bank = gateway(actors).bank();
          bank.startRefundsAs(Refund.Status.FAILED);
          Response made = MoneyOperations.refund(actors, each);
          actors.later(
              SOON,
              () -> {
                bank.startRefundsAs(Refund.Status.SUCCEEDED);
                if (made.status() == 201) {
                  bank.find(made.text("payment_id"))
                      .filter(charge -> made.text("provider").equals("gateway") && actors.chance(2))
                      .ifPresent(
                          charge -> {
                            bank.payOut(charge.id(), Actors.PRICE.withAmount(50), null);
                            gateway(actors).announce(charge.id());
                          });
                  actors.staff.post("/refunds/" + made.text("refund_id") + "/retry");
                  actors.later(
                      SOON,
                      () -> actors.staff.post("/refunds/" + made.text("refund_id") + "/settle"));
                }
              });
        });
  }

  /** It clears after the deadline, fails, or is never heard of again. */
  private static void payByDebit(Actors actors) {
    actors.withHeldSeat(
        each -> {
          Bank bank = gateway(actors).bank();
          String charge =
              bank.charge(each.id().value(), each.price().amount(), Payment.Status.PENDING).id();
          gateway(actors).announce(charge);
          if (!actors.chance(3)) {
            actors.later(
                Duration.ofSeconds(150),
                () -> {
                  if (bank.get(charge).status() == Payment.Status.PENDING) {
                    bank.conclude(
                        charge,
                        actors.chance(3) ? Payment.Status.SUCCEEDED : Payment.Status.FAILED);
                  }
                  gateway(actors).announce(charge);
                });
          }
        });
  }

  private static void refuseCheckouts(Actors actors) {
    StandIn provider = actors.one(actors.providers).orElseThrow();
    provider.setRefusing(true);
    actors.later(Duration.ofSeconds(10 + actors.below(200)), () -> provider.setRefusing(false));
    actors.withHeldSeat(each -> MoneyOperations.press(actors, each, provider));
  }

  private static void dispute(StandIn provider, String charge, long amount) {
    Bank.Charge paid = provider.bank().get(charge);
    if (paid.status() == Payment.Status.SUCCEEDED && paid.disputed() == 0) {
      provider.bank().dispute(charge, Math.min(amount, paid.amount().amount()), false);
      provider.announce(charge);
    }
  }

  private static StandIn gateway(Actors actors) {
    return actors.world.sandbox().gateway();
  }
}
