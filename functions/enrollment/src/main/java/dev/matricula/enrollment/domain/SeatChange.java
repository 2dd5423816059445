package dev.matricula.enrollment.domain;

import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.enrollment.OrderId;
import dev.matricula.shared.json.StoredAs;
import org.jspecify.annotations.Nullable;

/** One line of a cohort's journal. */
public sealed interface SeatChange {
  Seats applyTo(Seats seats);

  @StoredAs("resized")
  record Resized(int capacity) implements SeatChange {
    @Override
    public Seats applyTo(Seats seats) {
      return seats.withCapacity(capacity);
    }
  }

  /** With a ticket if the seat went to the head of the line. */
  @StoredAs("taken")
  record Taken(EnrollmentId enrollmentId, @Nullable Long ticket) implements SeatChange {
    @Override
    public Seats applyTo(Seats seats) {
      Seats next = seats.withTaken(seats.taken() + 1);
      return ticket == null ? next : next.serving(ticket);
    }
  }

  @StoredAs("released")
  record Released(EnrollmentId enrollmentId) implements SeatChange {
    @Override
    public Seats applyTo(Seats seats) {
      return seats.withTaken(seats.taken() - 1);
    }
  }

  /** All of an order's seats, in one entry. */
  @StoredAs("ordered")
  record Ordered(OrderId orderId, int count) implements SeatChange {
    @Override
    public Seats applyTo(Seats seats) {
      return seats.withTaken(seats.taken() + count);
    }
  }

  @StoredAs("returned")
  record Returned(OrderId orderId, int count) implements SeatChange {
    @Override
    public Seats applyTo(Seats seats) {
      return seats.withTaken(seats.taken() - count);
    }
  }

  @StoredAs("queued")
  record Queued(EnrollmentId enrollmentId, long ticket) implements SeatChange {
    @Override
    public Seats applyTo(Seats seats) {
      return seats.withIssued(ticket).withWaiting(seats.waiting() + 1);
    }
  }

  @StoredAs("left_line")
  record LeftLine(EnrollmentId enrollmentId, long ticket) implements SeatChange {
    @Override
    public Seats applyTo(Seats seats) {
      return seats.without(ticket);
    }
  }
}
