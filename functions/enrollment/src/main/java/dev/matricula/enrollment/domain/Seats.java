package dev.matricula.enrollment.domain;

import dev.matricula.shared.kernel.Lists;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collections;
import java.util.List;

/**
 * What a cohort's journal adds up to. Those who wait hold consecutive tickets, as at a counter, so
 * a place in the line is arithmetic however long the line is.
 *
 * @param issued the last ticket given out
 * @param served no ticket up to this one waits any more
 * @param left later tickets whose holders have gone, until they are filed as {@link Gaps}
 */
@RecordBuilder
public record Seats(
    int capacity, int taken, long issued, long served, long waiting, List<Long> left)
    implements SeatsBuilder.With {
  public static final Seats NONE = new Seats(0, 0, 0, 0, 0, List.of());

  public int free() {
    return capacity - taken;
  }

  /** {@code filed} has the other tickets whose holders have gone, in order. */
  public long position(long ticket, List<Long> filed) {
    return ticket - served - between(left, ticket) - between(filed, ticket);
  }

  public boolean hasFiledGaps() {
    return position(issued, List.of()) != waiting;
  }

  /** Whether a newcomer may sit down without passing anyone who has a ticket. */
  public boolean seatIsThere() {
    return free() > 0 && waiting == 0;
  }

  Seats serving(long ticket) {
    return withServed(Math.max(served, ticket)).shorter(left);
  }

  Seats without(long ticket) {
    return shorter(Lists.plus(left, ticket));
  }

  private Seats shorter(List<Long> gone) {
    long head = waiting == 1 ? issued : served;
    return withWaiting(waiting - 1)
        .withServed(head)
        .withLeft(gone.stream().filter(ticket -> ticket > head).sorted().toList());
  }

  /** How many of the sorted tickets come after the last served, up to this one. */
  private long between(List<Long> tickets, long ticket) {
    return upTo(tickets, Math.max(ticket, served)) - upTo(tickets, served);
  }

  private static long upTo(List<Long> tickets, long ticket) {
    return Math.abs(Collections.binarySearch(tickets, ticket) + 1);
  }
}
