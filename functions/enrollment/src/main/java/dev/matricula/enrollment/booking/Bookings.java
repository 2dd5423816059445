package dev.matricula.enrollment.booking;

import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.enrollment.EnrollmentEvents;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.enrollment.OrderEvents;
import dev.matricula.contracts.enrollment.OrderId;
import dev.matricula.contracts.enrollment.RollCall;
import dev.matricula.contracts.enrollment.SaleFacts;
import dev.matricula.enrollment.domain.Booking;
import dev.matricula.enrollment.domain.Decision;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.Order;
import dev.matricula.enrollment.domain.Sale;
import dev.matricula.enrollment.domain.Stage;
import dev.matricula.enrollment.enrollment.Claims;
import dev.matricula.enrollment.enrollment.EndEnrollment;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.enrollment.order.OrderLists;
import dev.matricula.enrollment.order.Orders;
import dev.matricula.shared.kernel.PersonKey;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.store.Due;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.unitofwork.Transactions;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds and saves an enrollment or an order, for steps that need not know which they have. */
public final class Bookings {
  private Bookings() {}

  public static Optional<Booking> find(UnitOfWork work, AccountId id) {
    return id.isOrder()
        ? work.find(Orders.KIND, key(id)).map(Booking.class::cast)
        : work.find(Enrollments.KIND, key(id)).map(Booking.class::cast);
  }

  public static Booking get(UnitOfWork work, AccountId id) {
    return find(work, id).orElseThrow(() -> Refusal.notFound("enrollment"));
  }

  public static List<Booking> getAll(UnitOfWork work, List<AccountId> ids) {
    work.prefetch(ids.stream().map(Bookings::key).toList());
    return ids.stream().flatMap(id -> find(work, id).stream()).toList();
  }

  /** A person's, across cohorts. */
  public static List<Booking> of(UnitOfWork work, Collection<PersonKey> keys) {
    return Stream.<Booking>concat(
            Claims.enrollmentsOf(work, keys).stream(), OrderLists.ownedBy(work, keys).stream())
        .toList();
  }

  /** One step of a sale, in a transaction of its own. */
  public static Booking change(
      Transactions transactions, AccountId id, BiFunction<Sale, Instant, Decision<Sale>> step) {
    return transactions.call(
        work -> {
          Booking booking = get(work, id);
          return take(work, booking, step.apply(booking.sale(), work.now()));
        });
  }

  /** An enrollment that ends gives its seat back here. An order's are left to the saga. */
  public static Booking take(UnitOfWork work, Booking before, Decision<Sale> step) {
    if (before instanceof Order order) {
      return Orders.save(work, order.take(step));
    }
    Enrollment enrollment = (Enrollment) before;
    return before.isLive() && !step.next().isLive()
        ? EndEnrollment.handle(work, enrollment, enrollment.take(step))
        : Enrollments.save(work, enrollment.take(step));
  }

  public static SaleFacts facts(UnitOfWork work, Booking booking) {
    return booking instanceof Order order
        ? Orders.facts(work, order, null)
        : Enrollments.facts(work, (Enrollment) booking);
  }

  public static void restate(UnitOfWork work, Booking booking) {
    if (booking instanceof Order order) {
      Orders.publish(work, OrderEvents.RESTATED, order, null);
    } else {
      Enrollments.publish(work, EnrollmentEvents.RESTATED, (Enrollment) booking);
    }
  }

  public static void announce(UnitOfWork work, Booking booking, RollCall.Announcement change) {
    if (!booking.sale().predates(change.revision())) {
      return;
    }
    if (booking instanceof Order order) {
      Orders.announce(work, order, change.changed());
    } else {
      Enrollments.announce(work, (Enrollment) booking, change.changed());
    }
  }

  /** Those that should have moved on by then. The index may lag, so look at each before acting. */
  public static List<Booking> overdue(UnitOfWork work, Instant since, int limit) {
    return Stream.<Booking>concat(
            work.due(Enrollments.KIND, new Due(Enrollments.DUE_INDEX, since), limit).stream(),
            work.due(Orders.KIND, new Due(Orders.DUE_INDEX, since), limit).stream())
        .toList();
  }

  /**
   * When a live saga or timer would have moved it on: by starting, on payment, or at a deadline.
   */
  public static @Nullable Due due(String index, Booking booking) {
    Sale sale = booking.sale();
    Instant at = sale.dunning() == null ? null : sale.dunning().wakeAt();
    if (sale.stage() instanceof Stage.Held held) {
      at =
          sale.taskToken() == null ? held.since() : requireNonNullElse(held.paidAt(), held.payBy());
    } else if (booking.needsUndoing()) {
      at = booking.joinedAt();
    }
    return at == null ? null : new Due(index, at);
  }

  private static Key key(AccountId id) {
    return id.isOrder()
        ? Orders.key(new OrderId(id.value()))
        : Enrollments.key(new EnrollmentId(id.value()));
  }
}
