package dev.matricula.enrollment.order;

import dev.matricula.contracts.enrollment.CohortChange;
import dev.matricula.contracts.enrollment.OrderEvents;
import dev.matricula.contracts.enrollment.OrderFacts;
import dev.matricula.contracts.enrollment.OrderId;
import dev.matricula.enrollment.booking.Bookings;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.domain.Decision;
import dev.matricula.enrollment.domain.Order;
import dev.matricula.enrollment.domain.Sale;
import dev.matricula.enrollment.domain.Stage;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.outbox.EventType;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Orders, and the translator of their domain events. */
public final class Orders {
  public static final String DUE_INDEX = "orders";

  public static final Kind<Order> KIND =
      Kind.of("order", Order.class, order -> key(order.id()))
          .dueWhen(order -> Bookings.due(DUE_INDEX, order));

  private Orders() {}

  public static Key key(OrderId id) {
    return new Key("order#" + id, "order");
  }

  public static Order get(UnitOfWork work, OrderId id) {
    return work.find(KIND, key(id)).orElseThrow(() -> Refusal.notFound("order"));
  }

  public static Order save(UnitOfWork work, Decision<Order> decision) {
    work.put(KIND, decision.next());
    if (decision.change() != null) {
      publish(work, type(decision.change()), decision.next(), null);
    }
    return decision.next();
  }

  public static void announce(UnitOfWork work, Order order, List<CohortChange> changed) {
    Order next = order.withRevision(order.revision() + 1);
    work.put(KIND, next);
    publish(work, OrderEvents.COHORT_CHANGED, next, changed);
  }

  public static void publish(
      UnitOfWork work,
      EventType<OrderFacts> type,
      Order order,
      @Nullable List<CohortChange> changed) {
    work.publish(type, order.id().value(), order.revision(), facts(work, order, changed));
  }

  public static OrderFacts facts(
      UnitOfWork work, Order order, @Nullable List<CohortChange> changed) {
    Sale sale = order.sale();
    return new OrderFacts(
        order.id(),
        Cohorts.facts(Cohorts.get(work, order.cohortId())),
        order.status(),
        order.seats(),
        order.applicant().student(),
        order.applicant().keys(),
        sale.price().amount(),
        order.payBy(),
        sale.stage() instanceof Stage.Ended ended ? ended.reason() : null,
        sale.stage() instanceof Stage.Ended ended ? ended.keep() : null,
        sale.quiet(),
        sale.dunning() == null ? null : sale.dunning().next(),
        changed);
  }

  private static EventType<OrderFacts> type(Decision.Change change) {
    return switch (change) {
      case SEAT_HELD -> OrderEvents.PLACED;
      case REMINDED, INSTALMENT_DUE -> OrderEvents.REMINDED;
      case CONFIRMED, PAID_OFF -> OrderEvents.PAID;
      case INSTALMENT_OVERDUE -> OrderEvents.OVERDUE;
      case EXTENDED -> OrderEvents.EXTENDED;
      case ON_ACCOUNT -> OrderEvents.ON_ACCOUNT;
      case REOPENED -> OrderEvents.REOPENED;
      case ATTENDEE_NAMED -> OrderEvents.ATTENDEE_NAMED;
      case ATTENDEE_REMOVED -> OrderEvents.ATTENDEE_REMOVED;
      case SEATS_RELEASED -> OrderEvents.SEATS_RELEASED;
      case EXPIRED -> OrderEvents.EXPIRED;
      case CANCELLED -> OrderEvents.CANCELLED;
      case SEATS_FREED -> OrderEvents.SEATS_FREED;
      case CORRECTED -> OrderEvents.CORRECTED;
      case ERASED -> OrderEvents.ERASED;

      case APPLIED, APPROVED, REQUESTED, WAITLISTED, RESERVED, SUSPENDED, RESUMED, TRANSFERRED ->
          throw new IllegalStateException(change + " is for enrollments");
    };
  }
}
