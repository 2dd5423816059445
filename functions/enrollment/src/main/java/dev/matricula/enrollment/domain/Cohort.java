package dev.matricula.enrollment.domain;

import dev.matricula.shared.events.EndReason;
import dev.matricula.shared.value.CohortId;
import dev.matricula.shared.value.Refusal;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * A run of a course with a fixed number of seats. It takes enrollments from {@code opens_at} to
 * {@code closes_at}, and staff may cancel it at any time, which is final.
 *
 * @param revision counts the changes that are published: those of terms, and cancelling
 * @param entries how many journal entries {@code seats} has folded
 */
public record Cohort(
    CohortId id, long revision, Terms terms, boolean cancelled, Seats seats, long entries) {
  public static Cohort create(CohortId id, Terms terms) {
    return new Cohort(id, 1, terms, false, Seats.NONE, 0);
  }

  public Cohort revise(Terms next) {
    requireNotCancelled();
    if (next.capacity() < seats.taken()) {
      throw Refusal.conflict("capacity_below_taken", seats.taken() + " seats are taken already.")
          .with("field", "capacity");
    }
    return new Cohort(id, revision + 1, next, false, seats, entries);
  }

  public Cohort cancel() {
    return new Cohort(id, revision + 1, terms, true, seats, entries);
  }

  /** Folds in one journal entry. */
  public Cohort record(List<SeatChange> entry) {
    Seats folded = seats;
    for (SeatChange change : entry) {
      folded = folded.apply(change);
    }
    return new Cohort(id, revision, terms, cancelled, folded, entries + 1);
  }

  public boolean isClosed(Instant now) {
    return !now.isBefore(terms.closesAt());
  }

  /** Why nobody may go on waiting, if that is so. */
  public Optional<EndReason> lineEnded(Instant now) {
    return cancelled
        ? Optional.of(EndReason.COHORT_CANCELLED)
        : isClosed(now) ? Optional.of(EndReason.ENROLLMENT_CLOSED) : Optional.empty();
  }

  public void requireOpenTo(Applicant applicant, Instant now) {
    requireNotCancelled();
    if (!applicant.byStaff() && terms.opensAt() != null && now.isBefore(terms.opensAt())) {
      throw Refusal.conflict("enrollment_not_open", "Enrollment opens at " + terms.opensAt() + ".");
    }
    if (!applicant.byStaff() && isClosed(now)) {
      throw Refusal.conflict("enrollment_closed", "Enrollment closed at " + terms.closesAt() + ".");
    }
  }

  public void requireNotCancelled() {
    if (cancelled) {
      throw Refusal.conflict("cohort_cancelled", "The cohort has been cancelled.");
    }
  }
}
