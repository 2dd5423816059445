package dev.matricula.enrollment.enrollment;

import dev.matricula.enrollment.domain.Decision;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.SeatChange;
import dev.matricula.enrollment.domain.Stage;
import dev.matricula.enrollment.line.Line;
import dev.matricula.enrollment.order.Orders;
import dev.matricula.enrollment.promo.PromoCodes;
import dev.matricula.shared.unitofwork.UnitOfWork;

/** Saves a cancellation or an expiry, and gives back the seat, place and promo use that it held. */
public final class EndEnrollment {
  /** The most items that one ending writes. */
  public static final int ITEMS = 5;

  private EndEnrollment() {}

  public static Enrollment handle(UnitOfWork work, Enrollment before, Decision<Enrollment> ending) {
    if (ending.change() == null) {
      return before;
    }
    if (before.attendee() != null) {
      // Whoever has completed has used the seat up.
      if (!before.completed()) {
        Orders.save(work, Orders.get(work, before.attendee().orderId()).without(before.id()));
      }
    } else if (before.status().holdsSeat()) {
      Line.report(work, before, new SeatChange.Released(before.id()));
    } else if (before.status().waits()) {
      Line.remove(work, before);
    }
    if (before.stage() instanceof Stage.Waitlisted listed) {
      Line.report(work, before, new SeatChange.LeftLine(before.id(), listed.ticket()));
    }
    if (before.price().promo() != null && !ending.next().price().usesPromo()) {
      PromoCodes.giveBack(work, before.price().promo());
    }
    return Enrollments.save(work, ending);
  }
}
