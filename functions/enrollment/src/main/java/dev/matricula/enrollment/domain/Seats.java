package dev.matricula.enrollment.domain;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * The fold of a cohort's journal. Those who wait hold consecutive tickets, as at a counter, so a
 * place in the line is arithmetic however long the line is.
 *
 * @param issued the last ticket given out
 * @param served no ticket up to this one waits any more
 * @param left the later tickets whose holders have gone
 */
public record Seats(int capacity, int taken, long issued, long served, List<Long> left) {
  public static final Seats NONE = new Seats(0, 0, 0, 0, List.of());

  public int free() {
    return capacity - taken;
  }

  public long waiting() {
    return position(issued);
  }

  public long position(long ticket) {
    return ticket - served - left.stream().filter(gone -> gone <= ticket).count();
  }

  /** Whether a newcomer may sit down without passing anyone who has a ticket. */
  public boolean seatIsThere() {
    return free() > 0 && waiting() == 0;
  }

  public Seats apply(SeatChange change) {
    if (change instanceof SeatChange.Resized resized) {
      return new Seats(resized.capacity(), taken, issued, served, left);
    } else if (change instanceof SeatChange.Taken seat) {
      Seats fuller = new Seats(capacity, taken + 1, issued, served, left);
      return seat.ticket() == null ? fuller : fuller.without(seat.ticket());
    } else if (change instanceof SeatChange.Queued queued) {
      return new Seats(capacity, taken, queued.ticket(), served, left);
    } else if (change instanceof SeatChange.LeftLine gone) {
      return without(gone.ticket());
    }
    return new Seats(capacity, taken - 1, issued, served, left);
  }

  private Seats without(long ticket) {
    Set<Long> gone = new TreeSet<>(left);
    gone.add(ticket);
    long head = served;
    while (gone.remove(head + 1)) {
      head++;
    }
    return new Seats(capacity, taken, issued, head, List.copyOf(gone));
  }
}
