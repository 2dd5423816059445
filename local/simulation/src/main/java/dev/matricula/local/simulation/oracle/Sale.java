package dev.matricula.local.simulation.oracle;

import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.payments.Schedule;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What an enrollment and an order have in common in the model. */
abstract class Sale {
  final String id;

  /** Whose it is. In a run, a person's second address is their first with a 2 before the @. */
  final String person;

  /** Every price that it has had. */
  final Set<Long> prices = new HashSet<>();

  /** Its instalments after the first, which is the rest of the price. */
  final List<Schedule.Part> laterParts = new ArrayList<>();

  Duration grace = Duration.ofDays(7);
  String cohort = "";
  String address;
  EnrollmentStatus status = EnrollmentStatus.REQUESTED;
  long price;
  boolean paidOutside;
  Instant payBy = Instant.EPOCH;

  /** The latest deadline that it has ever had. */
  Instant latestPayBy = Instant.EPOCH;

  /** Two, if a transfer raced with an extension of the old cohort's deadline. */
  Set<Instant> refundUntil = Set.of();

  @Nullable Duration withdrawalPeriod;

  /** Of its cohort, when it came there. */
  long revision;

  /** What its cancellation asked for; all, if it named no amount. */
  @Nullable Long refund;

  /** It is confirmed, and has said that money is still to come. */
  boolean owing;

  /** What it was last told of that money. */
  Collecting.@Nullable Step told;

  boolean revokedByStaff;
  boolean refundedToStudent;
  int reopened;
  boolean erased;

  Sale(String id, String address) {
    this.id = id;
    this.address = address;
    this.person = personAt(address);
  }

  /** How many of its cohort's seats it takes up. */
  abstract long seatsTaken();

  static String personAt(String address) {
    return address.replaceFirst("@.*", "").replaceFirst("^([a-z]{3})2$", "$1");
  }

  static String mailboxAt(String address) {
    return personAt(address).replaceFirst("\\+.*", "");
  }

  String mailbox() {
    return mailboxAt(person);
  }

  void enter(String cohortId, long cohortRevision, Course.Terms terms) {
    cohort = cohortId;
    revision = cohortRevision;
    refundUntil = Set.of(terms.refundUntil());
    withdrawalPeriod = terms.withdrawalPeriod();
  }

  void costs(long cents) {
    price = cents;
    prices.add(cents);
  }

  long firstPart() {
    return price - laterParts.stream().mapToLong(part -> part.amount().amount()).sum();
  }

  void dueBy(Instant deadline) {
    payBy = deadline;
    latestPayBy = Collections.max(List.of(latestPayBy, deadline));
  }

  boolean isConfirmed() {
    return status == EnrollmentStatus.CONFIRMED;
  }

  boolean wasLetIn() {
    return isConfirmed() || reopened > 0;
  }

  boolean mustPay() {
    return price > 0 && !paidOutside;
  }

  boolean isUnpaid() {
    return mustPay() && status.isLive() && !isConfirmed();
  }
}
