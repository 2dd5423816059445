package dev.matricula.enrollment.order;

import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.enrollment.OrderId;
import dev.matricula.contracts.enrollment.OrderStatus;
import dev.matricula.contracts.enrollment.Student;
import dev.matricula.enrollment.cohort.Rolls;
import dev.matricula.enrollment.domain.Applicant;
import dev.matricula.enrollment.domain.Billing;
import dev.matricula.enrollment.domain.Cancellation;
import dev.matricula.enrollment.domain.Correction;
import dev.matricula.enrollment.domain.Order;
import dev.matricula.enrollment.enrollment.DeadlineBody;
import dev.matricula.enrollment.enrollment.EnrollmentView;
import dev.matricula.enrollment.enrollment.PersonBody;
import dev.matricula.enrollment.student.CorrectStudent;
import dev.matricula.enrollment.student.Profiles;
import dev.matricula.shared.auth.Caller;
import dev.matricula.shared.http.Page;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.http.Request;
import dev.matricula.shared.kernel.EmailAddress;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.PersonKey;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Rules;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Orders over HTTP. */
public final class OrderRoutes {
  record OrderBody(
      int seats,
      Billing billing,
      @Nullable String purchaseOrder,
      @Nullable Boolean acceptTerms,
      @Nullable Money expectedPrice,
      @Nullable PersonBody buyer) {
    OrderBody {
      Rules.range("seats", seats, 1, Order.SEAT_LIMIT);
      Rules.text("purchase_order", purchaseOrder, 100);
    }
  }

  record AttendeeBody(String name, EmailAddress email, @Nullable String locale) {
    AttendeeBody {
      Student.requireRealName(name);
    }
  }

  record CancelBody(
      @Nullable Integer seats, @Nullable Money refund, @Nullable Boolean revokeCertificate) {
    CancelBody {
      Rules.range("seats", seats, 1, Order.SEAT_LIMIT);
      if (seats != null && revokeCertificate != null) {
        throw Refusal.invalid(
            "revoke_certificate", "cannot go with seats, since released seats have no attendee");
      }
    }
  }

  private OrderRoutes() {}

  public static Reply place(UnitOfWork work, Request request) {
    OrderBody body = request.body(OrderBody.class);
    Caller caller = request.caller();
    Applicant buyer =
        requireNonNullElse(body.buyer(), PersonBody.CALLER)
            .applicant("buyer", caller, Profiles.of(work, caller.subject()));
    Order order =
        new PlaceOrder(
                request.id(CohortId::new),
                buyer,
                body.seats(),
                body.billing(),
                body.purchaseOrder(),
                Boolean.TRUE.equals(body.acceptTerms()),
                body.expectedPrice())
            .handle(work);
    return Reply.json(201, OrderView.of(work, request, order))
        .with("Location", request.baseUrl() + "/orders/" + order.id());
  }

  public static Reply show(UnitOfWork work, Request request) {
    return reply(work, request, named(work, request));
  }

  public static Reply own(UnitOfWork work, Request request) {
    List<Order> owned = OrderLists.ownedBy(work, request.caller().keys());
    return Reply.ok(
        Page.of(request, owned, Rolls::cursor, shown -> OrderView.of(work, request, shown)));
  }

  public static Reply list(UnitOfWork work, Request request) {
    Optional<CohortId> cohort = request.query("cohort_id", CohortId::new);
    Optional<OrderStatus> status = request.query("status", OrderStatus.class);
    Predicate<Order> unwanted =
        order ->
            !cohort.orElse(order.cohortId()).equals(order.cohortId())
                || status.orElse(order.status()) != order.status();
    return Reply.ok(
        Page.read(
            work,
            request,
            OrderLists.KIND,
            OrderLists.ALL,
            page ->
                OrderView.of(
                    work, request, Lists.without(OrderLists.orders(work, page), unwanted))));
  }

  /** An attendee's mail is in the buyer's language, unless they name another. */
  public static Reply nameAttendee(UnitOfWork work, Request request) {
    AttendeeBody body = request.body(AttendeeBody.class);
    Order order = named(work, request);
    Student buyer = order.applicant().student();
    Student student =
        new Student(
            null,
            body.name(),
            body.email(),
            requireNonNullElse(body.locale(), buyer == null ? "en" : buyer.locale()));
    return Reply.json(
        201,
        EnrollmentView.of(
            work, NameAttendee.handle(work, order, student, request.caller().isStaff())));
  }

  public static Reply removeAttendee(UnitOfWork work, Request request) {
    EnrollmentId attendee = request.path("enrollment_id", EnrollmentId::new);
    return reply(work, request, RemoveAttendee.handle(work, request.id(OrderId::new), attendee));
  }

  public static Reply credit(UnitOfWork work, Request request) {
    Instant payBy = request.body(DeadlineBody.class).payBy();
    Order order = named(work, request);
    return reply(
        work, request, Orders.save(work, order.take(order.sale().credit(payBy, work.now()))));
  }

  public static Reply extend(UnitOfWork work, Request request) {
    Instant payBy = request.body(DeadlineBody.class).payBy();
    Order order = named(work, request);
    return reply(
        work, request, Orders.save(work, order.take(order.sale().extend(payBy, work.now()))));
  }

  public static Reply cancel(UnitOfWork work, Request request) {
    CancelBody body = request.body(CancelBody.class);
    Order order = named(work, request);
    boolean staff = request.caller().isStaff();
    if (body.seats() != null) {
      if (!staff) {
        throw Refusal.forbidden("Only staff may release some of the seats.").with("field", "seats");
      }
      return reply(work, request, CancelOrder.release(work, order, body.seats(), body.refund()));
    }
    Cancellation wish = new Cancellation(body.refund(), body.revokeCertificate());
    return reply(
        work,
        request,
        staff ? CancelOrder.byStaff(work, order, wish) : CancelOrder.byBuyer(work, order, wish));
  }

  public static Reply correct(UnitOfWork work, Request request) {
    Correction correction = PersonBody.correction(request);
    return reply(work, request, CorrectStudent.buyer(work, named(work, request), correction));
  }

  public static List<PersonKey> owners(UnitOfWork work, Request request) {
    return named(work, request).applicant().keys();
  }

  private static Order named(UnitOfWork work, Request request) {
    return Orders.get(work, request.id(OrderId::new));
  }

  private static Reply reply(UnitOfWork work, Request request, Order order) {
    return Reply.ok(OrderView.of(work, request, order));
  }
}
