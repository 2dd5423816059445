package dev.matricula.reporting.projections;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.payments.LedgerFacts.Balance;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A cohort's figures, as the seats projection and as the report. */
record CohortFigures(Capacity capacity, Map<String, Long> figures) {
  record Seats(
      CohortId cohortId, long capacity, long free, long held, long confirmed, long waiting) {}

  record Funnel(
      long signedUp,
      long applied,
      long waiting,
      long held,
      long confirmed,
      long expired,
      long cancelled,
      long completed,
      long certified) {}

  record Report(
      CohortId cohortId,
      Seats seats,
      Funnel funnel,
      List<Balance> money,
      List<Balance> paidOutside) {}

  static CohortFigures read(UnitOfWork work, CohortId id) {
    work.prefetch(Lists.plus(Tally.keys(id), Capacity.key(id)));
    return new CohortFigures(
        work.find(Capacity.KIND, Capacity.key(id)).orElseThrow(() -> Refusal.notFound("cohort")),
        Tally.sum(work.findAll(Tally.KIND, Tally.keys(id))));
  }

  /** A new hold may be heard before the expiry that freed its seat, so free stops at 0. */
  Seats seats() {
    long held = seats(EnrollmentStatus.PENDING_PAYMENT);
    long confirmed = seats(EnrollmentStatus.CONFIRMED);
    return new Seats(
        capacity.cohortId(),
        capacity.seats(),
        Math.max(0, capacity.seats() - held - confirmed),
        held,
        confirmed,
        count(EnrollmentStatus.REQUESTED) + count(EnrollmentStatus.WAITLISTED));
  }

  Report report() {
    Seats seats = seats();
    Funnel funnel =
        new Funnel(
            Stream.of(EnrollmentStatus.values()).mapToLong(this::count).sum(),
            count(EnrollmentStatus.APPLIED),
            seats.waiting(),
            count(EnrollmentStatus.PENDING_PAYMENT),
            count(EnrollmentStatus.CONFIRMED),
            count(EnrollmentStatus.EXPIRED),
            count(EnrollmentStatus.CANCELLED),
            figure("completed"),
            figure("certified"));
    return new Report(
        capacity.cohortId(), seats, funnel, balances(""), balances(EnrollmentSummary.OUTSIDE));
  }

  private List<Balance> balances(String prefix) {
    String received = prefix + "received:";
    return figures.keySet().stream()
        .filter(name -> name.startsWith(received))
        .map(name -> name.substring(received.length()))
        .map(
            currency ->
                Balance.of(
                    currency,
                    figure(received + currency),
                    figure(prefix + "refunded:" + currency),
                    figure(prefix + "charged_back:" + currency),
                    figure(prefix + "owed:" + currency)))
        .toList();
  }

  /** The funnel counts people. Seats count an order's too, whether or not they have an attendee. */
  private long seats(EnrollmentStatus status) {
    return count(status) + figure(EnrollmentSummary.ORDERED + Json.word(status));
  }

  private long count(EnrollmentStatus status) {
    return figure(Json.word(status));
  }

  private long figure(String name) {
    return figures.getOrDefault(name, 0L);
  }
}
