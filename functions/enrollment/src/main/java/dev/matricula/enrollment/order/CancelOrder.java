package dev.matricula.enrollment.order;

import dev.matricula.contracts.enrollment.OrderStatus;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.domain.Cancellation;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.Order;
import dev.matricula.enrollment.domain.SeatChange;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.enrollment.line.Line;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Ends an order by the rules of a single seat, or gives some of its seats back. */
final class CancelOrder {
  private CancelOrder() {}

  static Order byBuyer(UnitOfWork work, Order order, Cancellation wish) {
    Instant refundUntil =
        Cohorts.get(work, order.cohortId()).refundUntil(order.sale().refundDeadline());
    boolean completed =
        Enrollments.getAll(work, order.attendees()).stream().anyMatch(Enrollment::completed);
    if (order.status() == OrderStatus.ON_ACCOUNT
        && (completed || work.now().isAfter(refundUntil))) {
      throw Refusal.conflict(
          "payment_owed",
          "The order is on account and can no longer be refunded, so cancelling would not end what is owed. Ask the school.");
    }
    return Orders.save(
        work, order.take(wish.byStudent(order.sale(), completed, refundUntil, work.now())));
  }

  static Order byStaff(UnitOfWork work, Order order, Cancellation wish) {
    return Orders.save(work, order.take(wish.byStaff(order.sale())));
  }

  /**
   * Releasing every seat is cancelling. What staff kept of seats that they released before stays
   * kept.
   */
  static Order release(UnitOfWork work, Order order, int seats, @Nullable Money refund) {
    if (seats == order.seats() && order.attendees().isEmpty()) {
      boolean keptSome =
          order.status() == OrderStatus.PAID
              && order.price().amount().amount() > order.seatPrice().amount() * seats;
      return byStaff(
          work, order, new Cancellation(keptSome ? order.worthOf(seats, refund) : refund, null));
    }
    Order smaller = Orders.save(work, order.release(seats, refund));
    Line.report(work, smaller, new SeatChange.Returned(order.id(), seats));
    return smaller;
  }
}
