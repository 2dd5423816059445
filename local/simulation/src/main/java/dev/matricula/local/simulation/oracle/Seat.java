package dev.matricula.local.simulation.oracle;

import dev.matricula.contracts.enrollment.EnrollmentStatus;
import java.time.Instant;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One enrollment in the model. */
final class Seat {
  final String id;

  /** Whose it is. In a run, a person's second address is their first with a 2 before the @. */
  final String person;

  final Call askedBy;

  /** By then it was surely in the line. */
  final Instant joined;

  final Set<String> names = new HashSet<>();
  final Set<String> completed = new HashSet<>();
  String cohort = "";
  String address;
  EnrollmentStatus status = EnrollmentStatus.REQUESTED;
  long price;
  boolean paidOutside;
  @Nullable String promo;
  Instant payBy = Instant.EPOCH;

  /** The latest deadline that it has ever had. */
  Instant latestPayBy = Instant.EPOCH;

  /** Two, if a transfer raced with an extension of the old cohort's deadline. */
  Set<Instant> refundUntil = Set.of();

  /** Of its cohort, when it came there. */
  long revision;

  /** What its cancellation asked for; all, if it named no amount. */
  @Nullable Long refund;

  boolean revokedByStaff;
  boolean refundedToStudent;
  int reopened;
  boolean erased;

  Seat(String id, String address, Call askedBy, Instant joined) {
    this.id = id;
    this.address = address;
    this.person = personAt(address);
    this.askedBy = askedBy;
    this.joined = joined;
  }

  static String personAt(String address) {
    return address.replaceFirst("@.*", "").replaceFirst("^([a-z]{3})2$", "$1");
  }

  String mailbox() {
    return person.replaceFirst("\\+.*", "");
  }

  void dueBy(Instant deadline) {
    payBy = deadline;
    latestPayBy = Collections.max(List.of(latestPayBy, deadline));
  }

  boolean wasLetIn() {
    return status == EnrollmentStatus.CONFIRMED || reopened > 0;
  }

  boolean mustPay() {
    return price > 0 && !paidOutside;
  }

  boolean isUnpaid() {
    return mustPay() && status.isLive() && status != EnrollmentStatus.CONFIRMED;
  }
}
