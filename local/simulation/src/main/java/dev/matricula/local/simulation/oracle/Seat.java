package dev.matricula.local.simulation.oracle;

import java.time.Instant;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One enrollment in the model. */
final class Seat extends Sale {
  final Call askedBy;
  final Set<String> names = new HashSet<>();

  /** The cohorts that it has completed. */
  final Set<String> completed = new HashSet<>();

  /** Those of them whose certificate may wait for the last instalment. */
  final Set<String> waitsFor = new HashSet<>();

  /** It came to the line no earlier than this: when it was asked for, or its approval was. */
  Instant arriving;

  /** By then it was surely in the line. */
  Instant joined;

  @Nullable String promo;
  Course.@Nullable Plan plan;

  /** Of an attendee. */
  @Nullable Order order;

  boolean approved;
  boolean rejected;
  boolean suspended;
  boolean everConfirmed;

  /** It has owed money, and has not been paid off since. */
  boolean inDebt;

  /** Certification may know it as confirmed with nothing to pay. */
  boolean mayBeCertified;

  /** Every context has surely heard that it completed, and did so while it was live. */
  boolean knownAsComplete;

  Seat(String id, String address, Call askedBy, Instant joined) {
    super(id, address);
    this.askedBy = askedBy;
    this.arriving = askedBy.began;
    this.joined = joined;
  }

  @Override
  long seatsTaken() {
    return order == null && status.holdsSeat() ? 1 : 0;
  }

  void everyoneHasHeard() {
    mayBeCertified = isConfirmed() && !owing;
    knownAsComplete |= status.isLive() && !completed.isEmpty();
  }
}
