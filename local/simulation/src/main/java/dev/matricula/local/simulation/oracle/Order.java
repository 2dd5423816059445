package dev.matricula.local.simulation.oracle;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** One order in the model. On account it counts as confirmed and owing. */
final class Order extends Sale {
  final boolean byStaff;

  /** All that it has ever had. */
  final List<Seat> attendees = new ArrayList<>();

  /** Each date that it was given on account, the latest last. */
  final List<Instant> credits = new ArrayList<>();

  long seats;
  long seatPrice;

  /** The seats that an attendee has, or has used up. */
  long assigned;

  boolean freed;

  Order(String id, Call call) {
    super(id, call.address());
    this.byStaff = call.byStaff();
  }

  @Override
  long seatsTaken() {
    return freed ? 0 : seats;
  }

  long count(Predicate<Seat> which) {
    return attendees.stream().filter(which).count();
  }

  /** Staff have kept some of the price of seats that they released. */
  boolean keptSome() {
    return isPaid() && price > seats * seatPrice;
  }

  boolean isPaid() {
    return isConfirmed() && !owing;
  }
}
