package dev.matricula.enrollment.order;

import static java.util.Objects.requireNonNull;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EndReason;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.enrollment.OrderId;
import dev.matricula.contracts.enrollment.OrderStatus;
import dev.matricula.contracts.enrollment.Student;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.domain.Billing;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.Form;
import dev.matricula.enrollment.domain.Order;
import dev.matricula.enrollment.domain.Stage;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.shared.http.Request;
import dev.matricula.shared.kernel.EmailAddress;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An order as its buyer and staff see it. */
record OrderView(
    OrderId orderId,
    CohortId cohortId,
    OrderStatus status,
    int seats,
    int unassigned,
    Money seatPrice,
    Money total,
    @Nullable Instant payBy,
    Instant refundUntil,
    @Nullable Student buyer,
    @Nullable Billing billing,
    @Nullable String purchaseOrder,
    Form.@Nullable Consent terms,
    List<AttendeeView> attendees,
    @Nullable EndReason reason,
    Instant createdAt) {
  /** All that a buyer may know of an attendee. */
  record AttendeeView(
      EnrollmentId enrollmentId,
      @Nullable String name,
      @Nullable EmailAddress email,
      EnrollmentStatus status,
      boolean completed,
      @Nullable String certificateUrl) {
    static AttendeeView of(Enrollment attendee, Request request) {
      Student student = attendee.applicant().student();
      String number = student == null ? null : requireNonNull(attendee.attendee()).certificate();
      return new AttendeeView(
          attendee.id(),
          student == null ? null : student.name(),
          student == null ? null : student.email(),
          attendee.status(),
          attendee.completed(),
          number == null ? null : request.baseUrl() + "/certificates/" + number);
    }
  }

  static List<OrderView> of(UnitOfWork work, Request request, List<Order> orders) {
    work.prefetch(
        orders.stream()
            .flatMap(
                order ->
                    Stream.concat(
                        Stream.of(Cohorts.key(order.cohortId())),
                        order.attendees().stream().map(Enrollments::key)))
            .toList());
    return orders.stream().map(order -> of(work, request, order)).toList();
  }

  static OrderView of(UnitOfWork work, Request request, Order order) {
    return new OrderView(
        order.id(),
        order.cohortId(),
        order.status(),
        order.seats(),
        order.isLive() ? order.unassigned() : 0,
        order.seatPrice(),
        order.price().amount(),
        order.payBy(),
        Cohorts.get(work, order.cohortId()).refundUntil(order.sale().refundDeadline()),
        order.applicant().student(),
        order.form().billing(),
        order.purchaseOrder(),
        order.form().terms(),
        Enrollments.getAll(work, order.attendees()).stream()
            .map(each -> AttendeeView.of(each, request))
            .toList(),
        order.stage() instanceof Stage.Ended ended ? ended.reason() : null,
        order.joinedAt());
  }
}
