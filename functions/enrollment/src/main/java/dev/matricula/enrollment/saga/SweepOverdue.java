package dev.matricula.enrollment.saga;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.SaleFacts;
import dev.matricula.enrollment.booking.Bookings;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.domain.Booking;
import dev.matricula.enrollment.domain.Stage;
import dev.matricula.enrollment.instalment.CollectInstalments;
import dev.matricula.enrollment.line.AdmitFromLine;
import dev.matricula.enrollment.line.Line;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.unitofwork.Transactions;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Finds sales whose saga or timer failed or never started, and lines that stand still, and moves
 * them on.
 */
public record SweepOverdue(EnrollmentSaga saga, CollectInstalments instalments) {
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
    List<Booking> late = transactions.call(work -> Bookings.overdue(work, overdue, LIMIT));
    List<SaleFacts> holds =
        transactions.call(
            work ->
                late.stream()
                    .filter(each -> each.stage() instanceof Stage.Held || each.needsUndoing())
                    .map(each -> Bookings.facts(work, each))
                    .toList());
    transactions.log(
        "INFO",
        "enrollments_swept",
        Map.of("still_lines", stalled.size(), "overdue_holds", holds.size()));
    long round = overdue.getEpochSecond() / RESCUE_EVERY.toSeconds();
    transactions.forEach(stalled, id -> AdmitFromLine.handle(transactions, id));
    transactions.forEach(
        holds, held -> saga.start(transactions, held.account() + "-rescue-" + round, held));
    transactions.forEach(
        Lists.without(late, each -> each.sale().dunning() == null),
        owing -> instalments.handle(transactions, owing.account()));
  }
}
