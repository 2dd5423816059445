package dev.matricula.enrollment.roster;

import static java.util.Objects.requireNonNull;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.domain.Cohort;
import dev.matricula.enrollment.enrollment.SeatRequest;
import dev.matricula.enrollment.roster.EnrollInOrder.Outcome;
import dev.matricula.enrollment.roster.EnrollInOrder.Result;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.unitofwork.Transactions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Imports a table, and reports on every row of it. */
final class ImportRoster {
  private static final Outcome NO_SEAT =
      Outcome.rejected(
          "Enrollment has closed and no seat is free. Raise the capacity, and import the file again.");

  private ImportRoster() {}

  static RosterReport handle(
      Transactions transactions,
      CohortId cohortId,
      RosterTable table,
      boolean dryRun,
      boolean notify) {
    Cohort cohort = transactions.call(work -> Cohorts.get(work, cohortId));
    cohort.requireNotCancelled();
    Map<Integer, Outcome> outcomes = new HashMap<>();
    Map<Integer, SeatRequest> requests = new LinkedHashMap<>();
    Repeats repeats = new Repeats();
    for (RosterRow row : table.rows()) {
      Optional<String> skip = row.reasonToSkip();
      if (skip.isPresent()) {
        outcomes.put(row.number(), Outcome.skipped(skip.get()));
        continue;
      }
      try {
        SeatRequest request = row.request(cohortId, table.paid(), !notify);
        requests.put(row.number(), request);
        repeats.add(row, request);
      } catch (Refusal refusal) {
        outcomes.put(row.number(), Outcome.rejected(refusal.getMessage()));
        repeats.addRejected(row);
      }
    }
    repeats.outcomes().forEach(outcomes::putIfAbsent);
    requests.keySet().removeAll(outcomes.keySet());

    long seats = transactions.call(work -> EnrollInOrder.seatsForNewcomers(work, cohortId));
    List<SeatRequest> wanted = List.copyOf(requests.values());
    Iterator<Outcome> decided =
        (cohort.isClosed(transactions.platform().now())
                ? fill(transactions, seats, wanted, dryRun)
                : dryRun
                    ? EnrollInOrder.dryRun(transactions, wanted)
                    : EnrollInOrder.handle(transactions, wanted))
            .iterator();
    requests.keySet().forEach(row -> outcomes.put(row, decided.next()));
    return RosterReport.of(table, row -> requireNonNull(outcomes.get(row.number())), seats, dryRun);
  }

  /** A closed cohort has no line, so the rows that its free seats do not reach are rejected. */
  private static List<Outcome> fill(
      Transactions transactions, long seats, List<SeatRequest> requests, boolean dryRun) {
    List<Outcome> predicted = EnrollInOrder.dryRun(transactions, requests);
    int fit =
        IntStream.range(0, predicted.size())
            .filter(i -> predicted.get(i).result() == Result.ENROLLED)
            .skip(seats)
            .findFirst()
            .orElse(requests.size());
    List<Outcome> outcomes =
        new ArrayList<>(
            dryRun
                ? predicted.subList(0, fit)
                : EnrollInOrder.handle(transactions, requests.subList(0, fit)));
    for (Outcome rest : predicted.subList(fit, predicted.size())) {
      outcomes.add(rest.result() == Result.ENROLLED ? NO_SEAT : rest);
    }
    return outcomes;
  }
}
