package dev.matricula.local.simulation.oracle;

import dev.matricula.contracts.enrollment.EnrollmentStatus;
import java.time.Instant;

/** The refusals that only an order can meet. */
final class OrderRefusals extends Refusals {
  OrderRefusals(Moment moment) {
    super(moment);
  }

  /** Releasing every seat is cancelling. */
  static boolean keepsSomeSeats(Order order, Call call) {
    return call.has("seats") && (call.body.number("seats") != order.seats || order.assigned > 0);
  }

  @Override
  boolean assess() {
    Order order = call.route.contains("/orders/{id}") ? model.orders.get(call.id()) : null;
    if (order == null) {
      return false;
    }
    refuse("not_found", !call.byStaff() && !Sale.personAt(call.address()).equals(order.person));
    switch (call.route) {
      case "POST /orders/{id}/attendees" -> name(order, call.body.text("email"));
      case "DELETE /orders/{id}/attendees/{enrollment_id}" -> {
        Seat attendee = model.seat(call.path.get(3));
        refuse("course_completed", attendee.knownAsComplete);
        allow("course_completed", !attendee.completed.isEmpty());
      }
      case "POST /orders/{id}/credit", "POST /orders/{id}/extend" -> credit(order);
      case "POST /orders/{id}/cancel" -> release(order);
      case "GET /orders/{id}/invoice" ->
          refuse("not_found", model.account(order.id).shown.bill() == null && !call.byStaff());
      default -> {
        return false;
      }
    }
    return true;
  }

  private void name(Order order, String address) {
    refuse("cohort_cancelled", model.course(order.cohort).cancelled);
    refuse("order_ended", !order.status.isLive());
    refuse("order_full", order.assigned >= order.seats);
    refuse(
        "too_many_swaps",
        !call.byStaff()
            && order.attendees.size() >= 3 * order.seats + (order.seatPrice == 0 ? 0 : 10));
    boolean rejected = !call.byStaff() && model.isRejected(order.cohort, address);
    refuse("already_enrolled", rejected || model.isIn(order.cohort, address));
  }

  private void credit(Order order) {
    Instant payBy = call.time("pay_by");
    if (order.owing) {
      Instant given = order.credits.get(order.credits.size() - 1);
      refuse("invalid", !payBy.equals(given) && !(payBy.isAfter(given) && payBy.isAfter(now)));
    } else if (call.route.endsWith("/credit")) {
      refuse("not_pending", order.status != EnrollmentStatus.PENDING_PAYMENT);
      allow("not_pending", !now.isBefore(order.payBy) || model.account(order.id).timesSecured > 0);
      refuse("invalid", !payBy.isAfter(now));
    }
  }

  private void release(Order order) {
    if (keepsSomeSeats(order, call) || (call.has("seats") && order.keptSome())) {
      long seats = call.body.number("seats");
      refuse("order_ended", !order.status.isLive());
      refuse("seats_assigned", seats > order.seats - order.assigned);
      Long refund = call.cents("refund");
      if (refund != null) {
        refuse("invalid", refund > seats * order.seatPrice);
        refuse("order_not_paid", !order.isPaid());
        onceHeard("refund_exceeds_kept", refund > model.account(order.id).keptForSeat());
      }
    }
  }
}
