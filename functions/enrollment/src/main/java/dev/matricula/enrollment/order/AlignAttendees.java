package dev.matricula.enrollment.order;

import dev.matricula.contracts.enrollment.OrderId;
import dev.matricula.enrollment.domain.Attendees;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.Order;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.shared.unitofwork.Transactions;
import dev.matricula.shared.unitofwork.UnitOfWork;

/**
 * Makes an order's attendees agree with it, in as many transactions as that takes. It looks only at
 * the state, so it may crash or be repeated at any point.
 */
public final class AlignAttendees {
  private AlignAttendees() {}

  public static void handle(Transactions transactions, OrderId id) {
    boolean more;
    do {
      more = transactions.call(work -> some(work, id));
    } while (more);
  }

  private static boolean some(UnitOfWork work, OrderId id) {
    Order order = Orders.get(work, id);
    work.relyOn(Orders.KIND, order);
    for (Enrollment attendee : Enrollments.getAll(work, order.attendees())) {
      if (!work.hasRoomFor(2)) {
        return true;
      }
      Enrollments.save(work, Attendees.follow(attendee, order));
    }
    return false;
  }
}
