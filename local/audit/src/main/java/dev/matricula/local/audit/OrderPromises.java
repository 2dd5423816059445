package dev.matricula.local.audit;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.enrollment.OrderId;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.Order;
import dev.matricula.enrollment.domain.SeatChange;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.enrollment.order.Orders;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Promise 10: an order gets all of its seats or none, and never has more attendees than seats. */
public final class OrderPromises {
  private OrderPromises() {}

  public static void always(Snapshot state, Findings findings) {
    Map<OrderId, List<Integer>> taken = new HashMap<>();
    for (Cohorts.JournalEntry entry : state.all(Cohorts.JOURNAL)) {
      for (SeatChange change : entry.changes()) {
        if (change instanceof SeatChange.Ordered seats) {
          taken.computeIfAbsent(seats.orderId(), id -> new ArrayList<>()).add(seats.count());
        }
      }
    }
    Map<OrderId, List<Enrollment>> attendees = attendees(state);
    for (Order order : state.all(Orders.KIND)) {
      List<Integer> entries = requireNonNullElse(taken.remove(order.id()), List.of());
      findings.require(
          entries.size() == 1 && entries.get(0) >= order.seats(),
          10,
          order.id(),
          "did not take all of its seats in one journal entry");
      List<Enrollment> live =
          attendees.getOrDefault(order.id(), List.of()).stream()
              .filter(Enrollment::isLive)
              .toList();
      findings.require(
          Math.max(live.size(), order.attendees().size()) <= order.seats(),
          10,
          order.id(),
          "has more attendees than seats");
      findings.require(
          live.isEmpty() || !order.freed(),
          10,
          order.id(),
          "has freed seats that attendees still have");
      for (Enrollment each : live) {
        findings.require(
            order.attendees().contains(each.id()) && each.cohortId().equals(order.cohortId()),
            10,
            each.id(),
            "has a seat that its order does not know of");
      }
    }
    taken.keySet().forEach(id -> findings.add(10, id, "took seats and is no order"));
  }

  static void atRest(Snapshot state, Findings findings) {
    for (Order order : state.all(Orders.KIND)) {
      findings.require(!order.needsUndoing(), 10, order.id(), "has ended and still has its seats");
      for (EnrollmentId id : order.attendees()) {
        boolean agrees =
            state
                .enrollment(id)
                .filter(
                    each ->
                        each.isLive()
                            ? each.status() == order.stage().status()
                            : each.completed() || !order.isLive())
                .isPresent();
        findings.require(agrees, 10, id, "does not follow its order");
      }
    }
  }

  private static Map<OrderId, List<Enrollment>> attendees(Snapshot state) {
    return state.all(Enrollments.KIND).stream()
        .filter(each -> each.attendee() != null)
        .collect(Collectors.groupingBy(each -> requireNonNull(each.attendee()).orderId()));
  }
}
