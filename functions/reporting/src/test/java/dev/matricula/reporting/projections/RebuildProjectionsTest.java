package dev.matricula.reporting.projections;

import static dev.matricula.contracts.Facts.access;
import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CANCELLED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.RESTATED;
import static dev.matricula.contracts.enrollment.RollCallEvents.REBUILD_REQUESTED;
import static dev.matricula.contracts.learning.AccessEvents.COURSE_COMPLETED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.RollCall;
import dev.matricula.contracts.payments.LedgerFacts.Balance;
import dev.matricula.reporting.ReportingTest;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.testkit.Answer;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RebuildProjectionsTest extends ReportingTest {
  @Test
  void aRebuildZeroesTheFiguresAndAsksForTheCohortToBeStatedAgain() {
    Outcome outcome =
        given(cohortCreated(), confirmed()).when(this::rebuild).then(REBUILD_REQUESTED);
    assertThat(outcome.data(REBUILD_REQUESTED))
        .isEqualTo(RollCall.first(new CohortId("c"), RollCall.Purpose.RESTATE));
    assertThat(report().number("funnel.signed_up")).isZero();
  }

  @Test
  void whatIsStatedAgainCountsOnce() {
    given(
        cohortCreated(),
        confirmed(),
        balances(1, "paid", Balance.of("EUR", 200, 0, 0, 0)),
        heard(COURSE_COMPLETED, 2, access()));
    Answer before = report();
    given(rebuild(), restated(), restated());
    assertThat(report().body()).isEqualTo(before.body());
  }

  @Test
  void aChangeThatOvertakesTheRebuildTakesNothingFromTheNewFigures() {
    given(
        cohortCreated(),
        confirmed(),
        rebuild(),
        heard(CANCELLED, 3, enrollment("cancelled")),
        restated());
    assertThat(report().number("funnel.confirmed")).isZero();
    assertThat(report().number("funnel.cancelled")).isOne();
  }

  @Test
  void aRebuildLeavesOtherCohortsAlone() {
    given(cohortCreated(), confirmed(), staff().post("/ops/rebuild", Map.of("cohort_id", "d")));
    assertThat(report().number("funnel.confirmed")).isOne();
  }

  private Answer rebuild() {
    return staff().post("/ops/rebuild", Map.of("cohort_id", "c")).expect(202);
  }

  private Event restated() {
    return heard(RESTATED, 2, enrollment("confirmed"));
  }
}
