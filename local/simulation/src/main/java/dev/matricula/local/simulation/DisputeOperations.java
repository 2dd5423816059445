package dev.matricula.local.simulation;

import dev.matricula.contracts.payments.NextInstalment;
import dev.matricula.enrollment.domain.Booking;
import dev.matricula.local.sandbox.Bank;
import dev.matricula.local.sandbox.StandIn;
import dev.matricula.local.web.Response;
import dev.matricula.payments.domain.Payment;
import dev.matricula.payments.domain.Refund;
import dev.matricula.shared.kernel.Money;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Chains of operations about money that chance alone would seldom line up. */
final class DisputeOperations {
  static final List<Operation> ALL =
      List.of(
          Operation.onPaidSeat(3, DisputeOperations::disputeTheSpare),
          Operation.onPaidSeat(3, DisputeOperations::disputeAPart),
          Operation.onHeldSeat(3, DisputeOperations::mistypeATransfer),
          new Operation(2, DisputeOperations::assignStrayMoney),
          Operation.onPaidSeat(2, DisputeOperations::failARefund),
          new Operation(2, DisputeOperations::refuseCheckouts),
          new Operation(3, DisputeOperations::winADispute),
          Operation.onHeldSeat(6, DisputeOperations::payByDebit));

  private static final Duration SOON = Duration.ofSeconds(3);

  private DisputeOperations() {}

  private static void disputeTheSpare(Actors actors, Booking booking) {
    Bank bank = actors.gateway.bank();
    bank.startRefundsAs(actors.pick(MoneyOperations.REFUND_STARTS));
    String spare = actors.pay(booking.account().value(), Actors.PRICE);
    actors.later(
        SOON,
        () -> {
          bank.startRefundsAs(Refund.Status.SUCCEEDED);
          if (actors.chance(3)) {
            LeavingOperations.cancelByStaff(actors, booking);
          }
          dispute(actors.gateway, spare, Actors.PRICE.amount());
        });
  }

  static void disputeAPart(Actors actors, Booking booking) {
    List<Bank.Charge> charges = actors.gateway.bank().charges(booking.account().value());
    if (!charges.isEmpty()) {
      dispute(actors.gateway, actors.pick(charges).id(), 100);
      actors.later(SOON, () -> decide(actors, booking));
    }
  }

  private static void winADispute(Actors actors) {
    StandIn stripe = actors.world.sandbox().stripe();
    if (actors.providers.contains(stripe)) {
      actors.staging.held(each -> payAndWinADispute(actors, each, stripe));
    }
  }

  private static void payAndWinADispute(Actors actors, Booking booking, StandIn stripe) {
    Bank bank = stripe.bank();
    String checkout = MoneyOperations.press(actors, booking, stripe).orElse(null);
    if (checkout != null && bank.isOpen(bank.checkout(checkout).orElseThrow())) {
      Bank.Charge charge = bank.payCheckout(checkout, Payment.Status.SUCCEEDED);
      dispute(stripe, charge.id(), charge.amount().amount());
      actors.later(
          SOON,
          () -> {
            MoneyOperations.win(stripe, charge.id(), charge.amount().amount());
            actors.later(SOON, () -> decide(actors, booking));
          });
    }
  }

  private static void decide(Actors actors, Booking booking) {
    if (actors.chance(2)) {
      MoneyOperations.refund(actors, booking);
    }
    if (!actors.chance(3)) {
      actors.staff.post(Actors.path(booking) + "/keep");
    }
  }

  static void mistypeATransfer(Actors actors, Booking booking) {
    String reference = "tr-" + actors.below(3);
    MoneyOperations.recordTransfer(actors, booking, reference, actors.chance(2) ? 8000 : 600);
    String retyped = reference.toUpperCase(Locale.ROOT) + " ";
    MoneyOperations.recordTransfer(actors, booking, retyped, 600);
    actors.later(
        Duration.ofSeconds(actors.below(3) * 2L),
        () -> {
          voidTransfer(actors, booking, reference);
          if (actors.chance(2)) {
            MoneyOperations.recordTransfer(actors, booking, reference, Actors.PRICE.amount());
          }
        });
  }

  static void voidTransfer(Actors actors, Booking booking, String reference) {
    String path = Actors.path(booking) + "/payments/" + reference + "/void";
    actors.staff.post(path, Map.of("reason", actors.world.newId()));
  }

  private static void assignStrayMoney(Actors actors) {
    String charge = actors.pay("enr_stray", Actors.PRICE);
    String path = "/enrollments/enr_stray/payments/" + charge + "/assign";
    actors.later(
        SOON,
        () ->
            actors.staging.held(
                each -> actors.staff.post(path, Map.of("enrollment_id", each.account()))));
  }

  private static void failARefund(Actors actors, Booking booking) {
    actors.gateway.bank().startRefundsAs(Refund.Status.FAILED);
    Response made = MoneyOperations.refund(actors, booking);
    actors.later(SOON, () -> redoRefund(actors, made));
  }

  /** Staff redo a part in the dashboard, or two colleagues both see to it. */
  private static void redoRefund(Actors actors, Response made) {
    Bank bank = actors.gateway.bank();
    bank.startRefundsAs(Refund.Status.SUCCEEDED);
    if (made.status() == 201) {
      String charge = made.text("payment_id");
      boolean atGateway = bank.find(charge).isPresent() && made.text("provider").equals("gateway");
      if (atGateway && actors.chance(2)) {
        bank.payOut(charge, Actors.PRICE.withAmount(50), null);
        actors.gateway.announce(charge);
      }
      String refund = "/refunds/" + made.text("refund_id");
      actors.staff.post(refund + "/retry");
      actors.later(SOON, () -> actors.staff.post(refund + "/settle"));
    }
  }

  /** It clears after the deadline, fails, or is never heard of again. */
  static void payByDebit(Actors actors, Booking booking) {
    Bank bank = actors.gateway.bank();
    Money price =
        actors
            .state
            .ledger(booking.account())
            .nextInstalment()
            .map(NextInstalment::due)
            .orElse(Staging.firstPart(booking));
    if (price.isZero()) {
      return;
    }
    String charge = bank.charge(booking.account().value(), price, Payment.Status.PENDING).id();
    actors.gateway.announce(charge);
    if (!actors.chance(3)) {
      actors.later(Duration.ofSeconds(150), () -> concludeDebit(actors, charge));
    }
  }

  private static void concludeDebit(Actors actors, String charge) {
    Bank bank = actors.gateway.bank();
    if (bank.get(charge).status() == Payment.Status.PENDING) {
      bank.conclude(charge, actors.chance(3) ? Payment.Status.SUCCEEDED : Payment.Status.FAILED);
    }
    actors.gateway.announce(charge);
  }

  private static void refuseCheckouts(Actors actors) {
    StandIn provider = actors.pick(actors.providers);
    provider.setRefusing(true);
    actors.later(Duration.ofSeconds(10 + actors.below(200)), () -> provider.setRefusing(false));
    actors.staging.held(each -> MoneyOperations.press(actors, each, provider));
  }

  private static void dispute(StandIn provider, String charge, long amount) {
    Bank.Charge paid = provider.bank().get(charge);
    if (paid.status() == Payment.Status.SUCCEEDED && paid.disputed() == 0) {
      provider.bank().dispute(charge, Math.min(amount, paid.amount().amount()), false);
      provider.announce(charge);
    }
  }
}
