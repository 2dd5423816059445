package dev.matricula.enrollment.saga;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.enrollment.line.AdmitFromLine;
import dev.matricula.enrollment.line.Line;
import dev.matricula.shared.unitofwork.Transactions;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Finds holds whose saga failed or never started, and lines that stand still, and moves them on.
 */
public record SweepOverdue(EnrollmentSaga saga) {
  private static final Duration GRACE = Duration.ofMinutes(1);

  /** Longer than a saga's retries, so that rescues of one hold do not pile up. */
  private static final Duration RESCUE_EVERY = Duration.ofMinutes(10);

  private static final int LIMIT = 5000;

  public void handle(Transactions transactions) {
    Instant overdue = transactions.platform().now().minus(GRACE);
    List<CohortId> stalled =
        transactions.call(
            work ->
                Stream.concat(
                        Cohorts.withOverdueLines(work, overdue, LIMIT),
                        Line.unreadSince(work, overdue, 100))
                    .distinct()
                    .toList());
    List<EnrollmentFacts> holds =
        transactions.call(
            work ->
                Enrollments.overdueHolds(work, overdue, LIMIT).stream()
                    .map(each -> Enrollments.facts(work, each))
                    .toList());
    transactions.log(
        "INFO",
        "enrollments_swept",
        Map.of("still_lines", stalled.size(), "overdue_holds", holds.size()));
    long round = overdue.getEpochSecond() / RESCUE_EVERY.toSeconds();
    transactions.forEach(stalled, id -> AdmitFromLine.handle(transactions, id));
    transactions.forEach(
        holds, held -> saga.start(transactions, held.enrollmentId() + "-rescue-" + round, held));
  }
}
