package dev.matricula.local.simulation.oracle;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.enrollment.OrderFacts;
import dev.matricula.contracts.enrollment.OrderStatus;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.outbox.Event;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Checks that each step of an order was the one that the rules call for, and takes it too. */
record Ordering(Model model, Selling selling, Collecting collecting) {
  Ordering(Model model) {
    this(model, new Selling(model), new Collecting(model));
  }

  /** {@code call} is the request that committed the event, if one did. */
  void follow(Event event, @Nullable Call call, Instant now) {
    OrderFacts facts = Json.read(event.data(), OrderFacts.class);
    Instant at = event.occurredAt();
    Order order = model.orders.get(facts.orderId().value());
    order = order == null ? place(facts, requireNonNull(call), at) : order;
    switch (event.type()) {
      case "order.restated" -> {
        return;
      }
      case "order.placed" -> selling.hold(order, requireNonNull(facts.payBy()), at);
      case "order.paid" -> {
        if (order.isConfirmed()) {
          collecting.take(order, Collecting.Step.PAID_OFF, at);
        } else {
          selling.confirm(order, at);
        }
        model.reach(Branch.ORDER_PAID, order.mustPay());
      }
      case "order.on_account" -> {
        order.credits.add(requireNonNull(call).time("pay_by"));
        selling.letIn(order, at);
        model.reach(Branch.ON_ACCOUNT, true);
      }
      case "order.extended" -> {
        if (order.isConfirmed()) {
          order.credits.add(requireNonNull(call).time("pay_by"));
        } else {
          selling.extend(order, requireNonNull(facts.payBy()), call);
        }
      }
      case "order.reminded", "order.overdue" -> {
        if (order.isConfirmed()) {
          boolean late = event.type().endsWith(".overdue");
          collecting.take(order, late ? Collecting.Step.OVERDUE : Collecting.Step.REMINDED, at);
        }
      }
      case "order.reopened" -> selling.reopen(order, requireNonNull(facts.payBy()));
      case "order.attendee_named" -> {
        order.assigned++;
        model.reach(Branch.ATTENDEE_SWAPPED, order.attendees.size() > order.assigned);
      }
      case "order.attendee_removed" -> order.assigned--;
      case "order.seats_released" -> release(order, facts, requireNonNull(call));
      case "order.expired" -> {
        selling.expire(order);
        model.reach(Branch.ORDER_EXPIRED, true);
      }
      case "order.cancelled" -> {
        selling.cancel(order, requireNonNull(facts.reason()), call, now);
        if (call != null && call.has("seats") && order.keptSome()) {
          order.refund = worth(order, call, order.price - requireNonNull(facts.keep()).amount());
        }
      }
      case "order.seats_freed" -> {
        boolean over = !order.status.isLive() && order.count(each -> each.status.isLive()) == 0;
        model.require(over, order.id, "promise 10: its seats were freed while they are in use");
        order.freed = true;
      }
      case "order.corrected" -> selling.correct(order, requireNonNull(call));
      case "order.erased" -> selling.erase(order, requireNonNull(call));
      default -> {}
    }
    order.owing = facts.status() == OrderStatus.ON_ACCOUNT;
    order.status =
        order.owing || facts.status() == OrderStatus.PAID
            ? EnrollmentStatus.CONFIRMED
            : EnrollmentStatus.valueOf(facts.status().name());
    model.expect(
        (long) facts.seats(), order.seats, order.id, "promise 10: the number of its seats");
    model.expect(facts.total().amount(), order.price, order.id, "its total");
  }

  /** A seat that an attendee leaves comes back to the order, unless they have completed. */
  void checkSeats(Order order) {
    if (order.status.isLive()) {
      long live = order.count(each -> each.status.isLive());
      long least = order.count(each -> each.status.isLive() || each.knownAsComplete);
      long most = order.count(each -> each.status.isLive() || !each.completed.isEmpty());
      model.require(
          order.assigned <= order.seats, order.id, "promise 10: has more attendees than seats");
      boolean counted = least <= order.assigned && order.assigned <= most;
      model.require(counted, order.id, "promise 10: has lost count of its attendees");
      model.reach(Branch.SEAT_USED_UP, order.assigned > live);
    }
  }

  private Order place(OrderFacts facts, Call call, Instant at) {
    Order order = new Order(facts.orderId().value(), call);
    Course.Terms terms = model.course(call.id()).terms();
    order.enter(call.id(), facts.cohort().revision(), terms);
    order.seats = call.body.number("seats");
    order.seatPrice = model.price(terms, null, at);
    order.costs(order.seats * order.seatPrice);
    selling.takeSeats(order, call.began);
    model.orders.put(order.id, order);
    return order;
  }

  private void release(Order order, OrderFacts facts, Call call) {
    order.costs(order.price - worth(order, call, order.price - facts.total().amount()));
    order.seats -= call.body.number("seats");
    model.reach(order.isPaid() ? Branch.PAID_SEATS_RELEASED : Branch.UNPAID_SEATS_RELEASED, true);
  }

  /** What the released seats take off. Of a paid order, no more can go back than is kept. */
  private long worth(Order order, Call call, long shown) {
    long less =
        requireNonNullElse(call.cents("refund"), call.body.number("seats") * order.seatPrice);
    boolean allThatIsKept =
        order.isPaid()
            && !call.has("refund")
            && model.account(order.id).standings.stream().anyMatch(each -> each.kept() == shown);
    return allThatIsKept ? Math.min(less, shown) : less;
  }
}
