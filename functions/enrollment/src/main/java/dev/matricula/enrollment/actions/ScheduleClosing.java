package dev.matricula.enrollment.actions;

import dev.matricula.shared.events.CohortFacts;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.value.CohortId;
import dev.matricula.shared.value.Digest;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;

/** Sets a timer that moves a cohort's line at closing time, which sends home those who wait. */
public record ScheduleClosing(Workflows workflows) {
  /** A timer runs for a year at most. Beyond that, the sweep does it. */
  private static final Duration HORIZON = Duration.ofDays(360);

  public record Admit(String command, CohortId cohortId) {}

  public void handle(CohortFacts cohort, Instant now) {
    Instant at = cohort.closesAt().truncatedTo(ChronoUnit.SECONDS).plusSeconds(1);
    if (at.isAfter(now) && at.isBefore(now.plus(HORIZON))) {
      workflows.startTimer(
          Digest.hex(cohort.cohortId() + "@" + at),
          new Workflows.TimerInput(at, Json.tree(new Admit("admit", cohort.cohortId()))));
    }
  }
}
