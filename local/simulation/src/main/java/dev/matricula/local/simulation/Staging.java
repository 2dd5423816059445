package dev.matricula.local.simulation;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.payments.Schedule;
import dev.matricula.enrollment.domain.Booking;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.Order;
import dev.matricula.enrollment.domain.Stage;
import dev.matricula.enrollment.order.Orders;
import dev.matricula.local.web.Response;
import dev.matricula.shared.kernel.Money;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Finds a sale in the state that an operation needs, and brings one about if there is none. */
record Staging(Actors actors) {
  static final Duration SOON = Duration.ofSeconds(2);

  /** An enrollment or an order that was paid for through a provider, or its first part was. */
  void paid(Consumer<Booking> action) {
    find(each -> each.stage() instanceof Stage.Confirmed && each.price().needsInvoice())
        .ifPresentOrElse(action, () -> held(each -> pay(each, action)));
  }

  /** An enrollment or an order that waits for its money. */
  void held(Consumer<Booking> action) {
    Predicate<Booking> held = each -> each.stage() instanceof Stage.Held;
    find(held).ifPresentOrElse(action, () -> addAny(action));
  }

  /** A confirmed seat with instalments to come. */
  void owing(Consumer<Enrollment> action) {
    actors
        .one(actors.enrollments(each -> each.sale().dunning() != null))
        .ifPresentOrElse(
            action,
            () -> addSeat(true, held -> pay(held, paid -> action.accept((Enrollment) paid))));
  }

  void order(Consumer<Order> action) {
    List<Order> live = actors.state.all(Orders.KIND).stream().filter(Order::isLive).toList();
    actors.one(live).ifPresentOrElse(action, () -> addOrder(action));
  }

  /** Pays what confirms it, and goes on once that may have been heard. */
  void pay(Booking held, Consumer<Booking> then) {
    if (held.price().needsInvoice()) {
      actors.pay(held.account().value(), firstPart(held));
    }
    actors.later(SOON, () -> then.accept(actors.current(held)));
  }

  static Money firstPart(Booking booking) {
    Schedule schedule = booking.price().schedule();
    return schedule == null ? booking.price().amount() : schedule.parts().get(0).amount();
  }

  /** Gives the cohort so many seats beyond those that are taken or waited for. */
  void makeRoom(String cohort, int seats) {
    long wanted =
        actors.state.bookings().stream()
            .filter(each -> each.cohortId().value().equals(cohort))
            .mapToInt(Staging::seats)
            .sum();
    actors.staff.patch("/cohorts/" + cohort, Map.of("capacity", wanted + seats));
  }

  void addSeat(boolean onAPlan, Consumer<Booking> then) {
    String cohort = actors.cohort();
    makeRoom(cohort, 1);
    String student = actors.chance(2) ? actors.stranger() : actors.outsider(cohort);
    Map<String, Object> form = actors.offers.form(cohort, student);
    if (onAPlan) {
      form.put("plan", actors.offers.plan());
    }
    Response reply =
        actors.school.student(student).post("/cohorts/" + cohort + "/enrollments", form);
    actors.later(
        SOON,
        () ->
            made(reply, "enrollment_id")
                .filter(each -> each.stage() instanceof Stage.Held)
                .ifPresent(then));
  }

  /** It has some attendees, and a seat to spare. */
  void addOrder(Consumer<Order> then) {
    String cohort = actors.cohort();
    int seats = 2 + actors.below(2);
    makeRoom(cohort, seats);
    actors.later(
        SOON,
        () -> {
          Response reply = OrderOperations.place(actors, actors.student(), cohort, seats);
          if (made(reply, "order_id").orElse(null) instanceof Order order) {
            for (int named = 1; named < seats; named++) {
              OrderOperations.name(actors, order, actors.outsider(cohort));
            }
            actors.later(SOON, () -> then.accept((Order) actors.current(order)));
          }
        });
  }

  Optional<Booking> made(Response reply, String field) {
    return reply.status() == 201
        ? actors.state.booking(new AccountId(reply.text(field)))
        : Optional.empty();
  }

  private void addAny(Consumer<Booking> then) {
    if (actors.chance(5)) {
      addOrder(
          order -> Optional.of(order).filter(each -> each.price().needsInvoice()).ifPresent(then));
    } else {
      addSeat(actors.chance(4), then);
    }
  }

  private Optional<Booking> find(Predicate<Booking> which) {
    return actors.one(actors.state.bookings().stream().filter(which).toList());
  }

  private static int seats(Booking booking) {
    if (booking instanceof Order order) {
      return order.freed() ? 0 : order.seats();
    }
    EnrollmentStatus status = booking.stage().status();
    return ((Enrollment) booking).attendee() == null && (status.holdsSeat() || status.waits())
        ? 1
        : 0;
  }
}
