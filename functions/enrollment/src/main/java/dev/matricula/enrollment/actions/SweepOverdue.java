package dev.matricula.enrollment.actions;

import dev.matricula.enrollment.domain.Cohort;
import dev.matricula.enrollment.domain.Stage;
import dev.matricula.enrollment.store.Cohorts;
import dev.matricula.enrollment.store.Enrollments;
import dev.matricula.enrollment.store.Line;
import dev.matricula.shared.events.EnrollmentFacts;
import dev.matricula.shared.store.Due;
import dev.matricula.shared.value.CohortId;
import dev.matricula.shared.work.UnitOfWork;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Finds holds whose saga failed or never started, and lines that stand still, and moves them on.
 */
public record SweepOverdue(SteerSaga saga) {
  private static final Duration GRACE = Duration.ofMinutes(1);

  /** Longer than a saga's retries, so that rescues of one hold do not pile up. */
  private static final Duration RESCUE_EVERY = Duration.ofMinutes(10);

  private static final int LIMIT = 5000;

  public void handle(UnitOfWork unit) {
    Instant overdue = unit.platform().now().minus(GRACE);
    List<CohortId> still =
        unit.call(
            work ->
                Stream.concat(
                        work.due(Cohorts.KIND, new Due(Cohorts.AGENDA, overdue), LIMIT).stream()
                            .map(Cohort::id),
                        Line.unreadSince(work, overdue, 100).stream().map(Line.Note::cohortId))
                    .distinct()
                    .toList());
    List<EnrollmentFacts> holds =
        unit.call(
            work ->
                work.due(Enrollments.KIND, new Due(Enrollments.AGENDA, overdue), LIMIT).stream()
                    .filter(each -> each.stage() instanceof Stage.Held)
                    .map(each -> Enrollments.facts(work, each))
                    .toList());
    unit.log(
        "INFO",
        "enrollments_swept",
        Map.of("still_lines", still.size(), "overdue_holds", holds.size()));
    long round = overdue.getEpochSecond() / RESCUE_EVERY.toSeconds();
    unit.forEach(still, id -> AdmitFromLine.handle(unit, id));
    unit.forEach(holds, held -> saga.start(unit, held.enrollmentId() + "-rescue-" + round, held));
  }
}
