package dev.matricula.local.audit;

import dev.matricula.certification.Certificate;
import dev.matricula.certification.Certificates;
import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.payments.LedgerFacts.Balance;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.domain.Booking;
import dev.matricula.enrollment.domain.Cohort;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.Order;
import dev.matricula.enrollment.domain.Price;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.enrollment.order.Orders;
import dev.matricula.learning.Pass;
import dev.matricula.payments.domain.Movements;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.reporting.projections.Capacity;
import dev.matricula.reporting.projections.EnrollmentSummary;
import dev.matricula.reporting.projections.Tally;
import dev.matricula.reporting.projections.TimelineEntry;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.outbox.Outbox;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** Promises 7 and 8. A timeline is the record of which events crossed the bus. */
final class EventPromises {
  /** The events of one aggregate of one enrollment. */
  private record Source(AccountId id, String aggregate) {}

  private EventPromises() {}

  static void atRest(Snapshot state, Findings findings) {
    for (Event event : state.all(Outbox.EVENT)) {
      findings.add(7, event.aggregateId(), event.type() + " has not left the outbox");
    }
    timelines(state, findings);
    projections(state, findings);
  }

  private static void timelines(Snapshot state, Findings findings) {
    var timelines =
        state.by(TimelineEntry.KIND, each -> new Source(each.enrollmentId(), aggregate(each)));
    Map<Source, Long> revisions = new LinkedHashMap<>();
    for (Booking each : state.bookings()) {
      revisions.put(
          new Source(each.account(), each.account().isOrder() ? "order" : "enrollment"),
          each.revision());
    }
    for (Ledgers.Stored each : state.all(Ledgers.KIND)) {
      revisions.put(new Source(each.ledger().id(), "ledger"), each.revision());
    }
    for (Pass each : state.all(Pass.KIND)) {
      revisions.put(new Source(each.holder().enrollmentId().account(), "pass"), each.revision());
    }
    for (Certificate each : state.all(Certificates.KIND)) {
      revisions.merge(
          new Source(each.enrollmentId().account(), "certificate"), each.revision(), Long::sum);
    }
    timelines.groups().keySet().forEach(source -> revisions.putIfAbsent(source, 0L));
    revisions.forEach(
        (source, revision) -> {
          List<Long> heard =
              timelines.of(source).stream().map(TimelineEntry::aggregateVersion).sorted().toList();
          String what = "the record of its " + source.aggregate() + "'s events";
          // An enrollment can have several certificates, so their events are only counted.
          if (source.aggregate().equals("certificate")) {
            findings.requireEqual((long) heard.size(), revision, 7, source.id(), what);
          } else {
            List<Long> all = LongStream.rangeClosed(1, revision).boxed().toList();
            findings.requireEqual(heard, all, 7, source.id(), what);
          }
        });
  }

  private static void projections(Snapshot state, Findings findings) {
    var enrollments = state.by(Enrollments.KIND, Enrollment::cohortId);
    var orders = state.by(Orders.KIND, Order::cohortId);
    var certificates = state.by(Certificates.KIND, Certificate::cohortId);
    var tallies = state.by(Tally.KIND, Tally::cohortId);
    var capacities = state.by(Capacity.KIND, Capacity::cohortId);
    var summaries = state.by(EnrollmentSummary.KIND, EnrollmentSummary::id);
    for (Cohort cohort : state.all(Cohorts.KIND)) {
      CohortId id = cohort.id();
      Map<String, Long> truth = new TreeMap<>();
      Set<EnrollmentId> certified =
          certificates.of(id).stream()
              .filter(each -> wasIssued(each, summaries.of(each.enrollmentId().account())))
              .map(Certificate::enrollmentId)
              .collect(Collectors.toSet());
      for (Enrollment enrollment : enrollments.of(id)) {
        truth.merge(Json.word(enrollment.status()), 1L, Long::sum);
        truth.merge("certified", certified.contains(enrollment.id()) ? 1L : 0, Long::sum);
        if (enrollment.attendee() != null) {
          countSeats(truth, enrollment, -1);
        }
        Movements money = state.ledger(enrollment.account()).movements();
        money.throughUs().balances().forEach(sums -> add(truth, "", sums));
        if (enrollment.price().paidOutside()) {
          Price price = enrollment.price();
          Balance untouched = Balance.of(price.amount().currency(), price.shareOutside(), 0, 0, 0);
          add(truth, EnrollmentSummary.OUTSIDE, money.outsideBalance().orElse(untouched));
        }
      }
      for (Order order : orders.of(id)) {
        countSeats(truth, order, order.seats());
        state.ledger(order.account()).movements().balances().forEach(sums -> add(truth, "", sums));
      }
      Map<String, Long> projected = Tally.sum(tallies.of(id));
      // A pass forgets its completion in a transfer, so there is no truth to hold that figure to.
      projected.remove("completed");
      List.of(truth, projected).forEach(figures -> figures.values().removeIf(count -> count == 0));
      findings.requireEqual(projected, truth, 8, id, "the projection");
      List<Integer> seats = capacities.of(id).stream().map(Capacity::seats).toList();
      findings.requireEqual(
          seats, List.of(cohort.terms().capacity()), 8, id, "the projected capacity");
    }
  }

  private static void countSeats(Map<String, Long> totals, Booking booking, long seats) {
    if (booking.isLive()) {
      totals.merge(
          EnrollmentSummary.ORDERED + Json.word(booking.stage().status()), seats, Long::sum);
    }
  }

  private static void add(Map<String, Long> totals, String prefix, Balance sums) {
    EnrollmentSummary.figures(prefix, sums)
        .forEach((name, sum) -> totals.merge(name, sum, Long::sum));
  }

  /** One that is erased no longer tells, and release 1.0.0 issued some that wait for a name. */
  private static boolean wasIssued(Certificate certificate, List<EnrollmentSummary> summary) {
    return certificate.status() == Certificate.Status.VALID
        || certificate.status() == Certificate.Status.REVOKED
        || summary.stream().anyMatch(each -> each.certified().contains(certificate.cohortId()));
  }

  private static String aggregate(TimelineEntry entry) {
    return switch (entry.type().substring(0, entry.type().indexOf('.'))) {
      case "enrollment" -> "enrollment";
      case "order" -> "order";
      case "access", "course" -> "pass";
      case "certificate" -> "certificate";
      default -> "ledger";
    };
  }
}
