package dev.matricula.local.audit;

import dev.matricula.certification.Certificate;
import dev.matricula.certification.Certificates;
import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.payments.LedgerFacts;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.domain.Cohort;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.learning.Pass;
import dev.matricula.payments.domain.Movements;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.reporting.projections.Capacity;
import dev.matricula.reporting.projections.EnrollmentSummary;
import dev.matricula.reporting.projections.Tally;
import dev.matricula.reporting.projections.TimelineEntry;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.outbox.Outbox;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Promises 7 and 8. A timeline is the record of which events crossed the bus. */
final class EventPromises {
  private EventPromises() {}

  static void atRest(Snapshot state, Findings findings) {
    state
        .all(Outbox.EVENT)
        .forEach(
            event ->
                findings.add(
                    "promise 7", event.aggregateId(), event.type() + " has not left the outbox"));
    Snapshot.Grouped<EnrollmentId, TimelineEntry> timelines =
        state.by(TimelineEntry.KIND, TimelineEntry::enrollmentId);
    Map<List<Object>, Long> revisions = new HashMap<>();
    state
        .all(Enrollments.KIND)
        .forEach(each -> revisions.put(List.of(each.id(), "enrollment"), each.revision()));
    state
        .all(Ledgers.KIND)
        .forEach(each -> revisions.put(List.of(each.ledger().id(), "ledger"), each.revision()));
    state
        .all(Pass.KIND)
        .forEach(
            each -> revisions.put(List.of(each.holder().enrollmentId(), "pass"), each.revision()));
    state
        .all(Certificates.KIND)
        .forEach(
            each ->
                revisions.merge(
                    List.of(each.enrollmentId(), "certificate"), each.revision(), Long::sum));
    state
        .all(TimelineEntry.KIND)
        .forEach(each -> revisions.putIfAbsent(List.of(each.enrollmentId(), aggregate(each)), 0L));
    revisions.forEach(
        (subject, revision) -> {
          List<Long> heard =
              timelines.of((EnrollmentId) subject.get(0)).stream()
                  .filter(each -> aggregate(each).equals(subject.get(1)))
                  .map(TimelineEntry::aggregateVersion)
                  .sorted()
                  .toList();
          // An enrollment can have several certificates, so their events are only counted.
          String what = "the record of its " + subject.get(1) + "'s events";
          if (subject.get(1).equals("certificate")) {
            findings.requireEqual((long) heard.size(), revision, 7, subject.get(0), what);
          } else {
            findings.requireEqual(
                heard,
                LongStream.rangeClosed(1, revision).boxed().toList(),
                7,
                subject.get(0),
                what);
          }
        });
    projections(state, findings);
  }

  private static void projections(Snapshot state, Findings findings) {
    Snapshot.Grouped<CohortId, Enrollment> enrollments =
        state.by(Enrollments.KIND, Enrollment::cohortId);
    Snapshot.Grouped<CohortId, Tally> tallies = state.by(Tally.KIND, Tally::cohortId);
    Snapshot.Grouped<CohortId, Capacity> capacities = state.by(Capacity.KIND, Capacity::cohortId);
    Snapshot.Grouped<EnrollmentId, EnrollmentSummary> standings =
        state.by(EnrollmentSummary.KIND, EnrollmentSummary::id);
    for (Cohort cohort : state.all(Cohorts.KIND)) {
      Map<String, Long> truth = new TreeMap<>();
      List<Certificate> certificates =
          state.all(Certificates.KIND).stream()
              .filter(each -> each.cohortId().equals(cohort.id()))
              .toList();
      Set<EnrollmentId> certified =
          certificates.stream()
              .filter(each -> wasIssued(each, standings.of(each.enrollmentId())))
              .map(Certificate::enrollmentId)
              .collect(Collectors.toSet());
      for (Enrollment enrollment : enrollments.of(cohort.id())) {
        truth.merge(Json.word(enrollment.status()), 1L, Long::sum);
        truth.merge("certified", certified.contains(enrollment.id()) ? 1L : 0, Long::sum);
        Movements money = state.ledger(enrollment.id()).movements();
        Money price = enrollment.price().amount();
        Stream<Map<String, Long>> outside =
            !enrollment.price().paidOutside()
                ? Stream.empty()
                : Stream.of(
                    EnrollmentSummary.figures(
                        EnrollmentSummary.OUTSIDE,
                        money
                            .outsideBalance()
                            .orElse(
                                LedgerFacts.Balance.of(
                                    price.currency(), price.amount(), 0, 0, 0))));
        Stream.concat(
                outside,
                money.throughUs().balances().stream()
                    .map(sums -> EnrollmentSummary.figures("", sums)))
            .forEach(
                figures ->
                    figures.forEach((figure, amount) -> truth.merge(figure, amount, Long::sum)));
      }
      Map<String, Long> projected = Tally.sum(tallies.of(cohort.id()));
      // A pass forgets its completion in a transfer, so there is no truth to hold that figure to.
      projected.remove("completed");
      List.of(truth, projected).forEach(figures -> figures.values().removeIf(count -> count == 0));
      findings.requireEqual(projected, truth, 8, cohort.id(), "the projection");
      findings.requireEqual(
          capacities.of(cohort.id()).stream().map(Capacity::seats).toList(),
          List.of(cohort.terms().capacity()),
          8,
          cohort.id(),
          "the projected capacity");
    }
  }

  /** One that is erased no longer tells, and release 1.0.0 issued some that now wait for a name. */
  private static boolean wasIssued(Certificate certificate, List<EnrollmentSummary> summary) {
    return certificate.status() == Certificate.Status.VALID
        || certificate.status() == Certificate.Status.REVOKED
        || summary.stream().anyMatch(each -> each.certified().contains(certificate.cohortId()));
  }

  private static String aggregate(TimelineEntry entry) {
    return switch (entry.type().substring(0, entry.type().indexOf('.'))) {
      case "enrollment" -> "enrollment";
      case "access", "course" -> "pass";
      case "certificate" -> "certificate";
      default -> "ledger";
    };
  }
}
