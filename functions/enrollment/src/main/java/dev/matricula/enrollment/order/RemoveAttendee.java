package dev.matricula.enrollment.order;

import dev.matricula.contracts.enrollment.EndReason;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.enrollment.OrderId;
import dev.matricula.enrollment.domain.Attendees;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.Order;
import dev.matricula.enrollment.enrollment.EndEnrollment;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.unitofwork.UnitOfWork;

/** Ends an attendee, whose seat stays with the order. Doing so twice changes nothing. */
final class RemoveAttendee {
  private RemoveAttendee() {}

  static Order handle(UnitOfWork work, OrderId id, EnrollmentId attendeeId) {
    Enrollment attendee =
        Enrollments.find(work, attendeeId)
            .filter(found -> found.attendee() != null && found.attendee().orderId().equals(id))
            .orElseThrow(() -> Refusal.notFound("attendee"));
    EndEnrollment.handle(work, attendee, Attendees.remove(attendee, EndReason.REMOVED_FROM_ORDER));
    return Orders.get(work, id);
  }
}
