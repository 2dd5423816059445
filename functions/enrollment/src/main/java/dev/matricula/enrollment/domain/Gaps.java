package dev.matricula.enrollment.domain;

import dev.matricula.contracts.enrollment.CohortId;
import java.util.List;
import java.util.stream.Stream;

/**
 * The tickets of those who have left a stretch of a line. They would make the cohort's item grow.
 */
public record Gaps(CohortId cohortId, long stretch, List<Long> tickets) {
  private static final int TICKETS = 500;

  public static long stretchOf(long ticket) {
    return ticket / TICKETS;
  }

  public Gaps plus(List<Long> more) {
    return new Gaps(
        cohortId, stretch, Stream.concat(tickets.stream(), more.stream()).sorted().toList());
  }
}
