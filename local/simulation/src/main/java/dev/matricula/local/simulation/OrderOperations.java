package dev.matricula.local.simulation;

import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.Order;
import dev.matricula.enrollment.domain.Stage;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** What buyers, attendees and staff do with an order. Its money fares as any sale's does. */
final class OrderOperations {
  static final List<Operation> ALL =
      List.of(
          new Operation(
              3, actors -> place(actors, actors.student(), actors.cohort(), 1 + actors.below(3))),
          new Operation(1, OrderOperations::placeALargeOne),
          any(3, OrderOperations::fill),
          any(3, OrderOperations::swap),
          any(2, MoneyOperations::goToCheckout),
          any(1, DisputeOperations::disputeAPart),
          any(3, OrderOperations::voidItsTransfer),
          any(4, OrderOperations::credit),
          any(1, (actors, order) -> SchoolOperations.extend(actors, order, 1 + actors.below(300))),
          any(2, SchoolOperations::raceTheDeadline),
          any(3, OrderOperations::release),
          any(2, OrderOperations::end),
          any(1, OrderOperations::actAsAnAttendee),
          any(1, PeopleOperations::cancelAndErase),
          paid(3, OrderOperations::release),
          paid(3, OrderOperations::graduate),
          paid(1, MoneyOperations::refund),
          paid(2, OrderOperations::actAsAnAttendee));

  private OrderOperations() {}

  private static Operation any(int weight, BiConsumer<Actors, Order> action) {
    return new Operation(
        weight, actors -> actors.staging.order(each -> action.accept(actors, each)));
  }

  private static Operation paid(int weight, BiConsumer<Actors, Order> action) {
    return any(
        weight,
        (actors, order) -> {
          if (order.stage() instanceof Stage.Held) {
            actors.staging.pay(order, paid -> action.accept(actors, (Order) paid));
          } else {
            action.accept(actors, order);
          }
        });
  }

  /** A private buyer's billing names them, so erasure must drop it. */
  static Response place(Actors actors, String buyer, String cohort, int seats) {
    boolean company = actors.chance(2);
    Map<String, Object> body = new HashMap<>(Map.of("seats", seats));
    String name = company ? "Acme" : "Student " + buyer;
    body.put("billing", Map.of("name", name, "country", "DE", "company", company));
    body.put("accept_terms", !actors.chance(20));
    if (actors.chance(10)) {
      body.put("expected_price", Actors.PRICE.withAmount(Actors.PRICE.amount() * seats));
    }
    Client who = actors.school.student(buyer);
    if (actors.chance(5)) {
      body.put("buyer", Map.of("email", School.addressOf(buyer)));
      who = actors.staff;
    }
    String path = "/cohorts/" + cohort + "/orders";
    return actors.chance(3) ? actors.keyed(who, path, body) : who.post(path, body);
  }

  static void name(Actors actors, Order order, String attendee) {
    Object body = Map.of("name", "Student " + attendee, "email", School.addressOf(attendee));
    buyerOrStaff(actors, order).post(Actors.path(order) + "/attendees", body);
  }

  /** More than one buyer may hold unpaid, or now and then more than one transaction can end. */
  private static void placeALargeOne(Actors actors) {
    String cohort = actors.cohort();
    int seats = actors.chance(20) ? 52 : 11;
    actors.staging.makeRoom(cohort, seats);
    actors.later(
        Staging.SOON,
        () -> {
          Response reply = place(actors, actors.student(), cohort, seats);
          if (actors.staging.made(reply, "order_id").orElse(null) instanceof Order order) {
            IntStream.range(0, seats > 50 ? seats : 2)
                .forEach(n -> name(actors, order, actors.stranger()));
          }
        });
  }

  /** One more than it has seats for, all at once. */
  private static void fill(Actors actors, Order order) {
    for (int named = 0; named <= Math.min(3, order.unassigned()); named++) {
      String attendee = actors.chance(3) ? actors.student() : actors.stranger();
      actors.world.within(Duration.ofMillis(20), () -> name(actors, order, attendee));
    }
  }

  private static void swap(Actors actors, Order order) {
    attendee(actors, order).ifPresent(each -> remove(actors, order, each));
    name(actors, order, actors.outsider(order.cohortId().value()));
  }

  private static void remove(Actors actors, Order order, Enrollment attendee) {
    buyerOrStaff(actors, order)
        .send("DELETE", Actors.path(order) + "/attendees/" + attendee.id(), null);
  }

  private static void voidItsTransfer(Actors actors, Order order) {
    String reference = "order-" + actors.below(3);
    MoneyOperations.recordTransfer(
        actors, order, reference, Math.max(1, order.price().amount().amount()));
    actors.nowOrOnceHeard(() -> DisputeOperations.voidTransfer(actors, order, reference));
  }

  /** Then the date moves, the money comes, the buyer tries to leave, or it falls overdue. */
  private static void credit(Actors actors, Order order) {
    String path = Actors.path(order);
    Duration term =
        actors.chance(5) ? Duration.ofDays(25) : Duration.ofSeconds(actors.below(60) - 3L);
    actors.staff.post(path + "/credit", Map.of("pay_by", actors.world.now().plus(term)));
    actors.world.within(
        Duration.ofSeconds(actors.chance(2) ? 1 : 90),
        () -> {
          switch (actors.below(5)) {
            case 0 -> SchoolOperations.extend(actors, order, 1 + actors.below(100));
            case 1 -> voidItsTransfer(actors, order);
            case 2 -> MoneyOperations.goToCheckout(actors, order);
            default -> graduate(actors, (Order) actors.current(order));
          }
        });
  }

  private static void release(Actors actors, Order order) {
    for (int tries = 0; tries < 2; tries++) {
      Map<String, Object> body = new HashMap<>(Map.of("seats", actors.chance(5) ? 2 : 1));
      if (actors.chance(2)) {
        body.put("refund", Actors.PRICE.withAmount(actors.pick(List.of(0, 400, 400, 1100))));
      }
      actors.staff.post(Actors.path(order) + "/cancel", body);
    }
  }

  /** While the saga undoes it, the buyer goes on naming. */
  private static void end(Actors actors, Order order) {
    actors.world.within(Duration.ofMillis(50), () -> name(actors, order, actors.stranger()));
    LeavingOperations.cancel(actors, order);
    actors.later(Staging.SOON, () -> name(actors, order, actors.stranger()));
  }

  /** An attendee completes. Then the buyer wants the seat or the money back, or they leave. */
  private static void graduate(Actors actors, Order order) {
    Enrollment attendee = attendee(actors, order).orElse(null);
    if (attendee != null) {
      actors.staff.post(Actors.path(attendee) + "/completion");
      actors.nowOrOnceHeard(
          () -> {
            remove(actors, order, attendee);
            buyerOrStaff(actors, order).post(Actors.path(order) + "/cancel");
            if (actors.chance(2)) {
              LeavingOperations.cancelByStaff(actors, attendee);
            }
          });
    }
  }

  /** They cannot see the money, get it back, or take the seat elsewhere. They can leave. */
  private static void actAsAnAttendee(Actors actors, Order order) {
    Enrollment attendee = attendee(actors, order).orElse(null);
    Client student = attendee == null ? null : actors.studentOf(attendee).orElse(null);
    if (attendee != null && student != null) {
      student.get(Actors.path(order) + "/invoice");
      student.post(Actors.path(order) + "/cancel");
      SchoolOperations.transfer(actors, attendee);
      student.post(Actors.path(attendee) + "/cancel");
    }
  }

  private static Optional<Enrollment> attendee(Actors actors, Order order) {
    return actors.one(order.attendees()).flatMap(actors.state::enrollment);
  }

  private static Client buyerOrStaff(Actors actors, Order order) {
    return actors.studentOf(order).filter(buyer -> !actors.chance(5)).orElse(actors.staff);
  }
}
