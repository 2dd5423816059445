package dev.matricula.enrollment.domain;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EndReason;
import dev.matricula.contracts.payments.Payable;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Times;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A run of a course with a fixed number of seats. It takes enrollments from {@code opens_at} to
 * {@code closes_at}, and staff may cancel it at any time, which is final.
 *
 * @param revision counts the changes that are published: those of terms, and cancelling
 * @param entries how many journal entries {@code seats} has folded
 * @param extensions each time that {@code refund_until} was made later, unless a later change went
 *     further
 */
@RecordBuilder
public record Cohort(
    CohortId id,
    long revision,
    Terms terms,
    boolean cancelled,
    Seats seats,
    long entries,
    List<RefundDeadline> extensions)
    implements CohortBuilder.With {
  private static final int EXTENSIONS_KEPT = 10;

  public static Cohort create(CohortId id, Terms terms) {
    return new Cohort(id, 1, terms, false, Seats.NONE, 0, List.of());
  }

  public Cohort revise(Terms next) {
    requireNotCancelled();
    if (next.capacity() < seats.taken()) {
      throw Refusal.conflict("capacity_below_taken", seats.taken() + " seats are taken already.")
          .with("field", "capacity");
    }
    Cohort revised = withRevision(revision + 1).withTerms(next);
    return next.refundUntil().isAfter(terms.refundUntil()) ? revised.extended() : revised;
  }

  public Cohort cancel() {
    return withRevision(revision + 1).withCancelled(true);
  }

  /** Folds in one journal entry. */
  public Cohort record(List<SeatChange> entry) {
    Seats folded = seats;
    for (SeatChange change : entry) {
      folded = change.applyTo(folded);
    }
    return withSeats(folded).withEntries(entries + 1);
  }

  /** What a student pays now, with that code or none. */
  public Money price(@Nullable PromoCode promo, Instant now) {
    return Payable.roundDown(promo == null ? terms.priceAt(now) : promo.discount(this, now));
  }

  /** The deadline that a student was given, or a later one that the cohort has had since. */
  public Instant refundUntil(RefundDeadline given) {
    return extensions.stream()
        .filter(each -> each.revision() > given.revision())
        .map(RefundDeadline::until)
        .reduce(given.until(), Times::later);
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

  /** Past the limit the two oldest become one, in the students' favour. */
  private Cohort extended() {
    List<RefundDeadline> all =
        new ArrayList<>(
            Lists.without(extensions, each -> !each.until().isAfter(terms.refundUntil())));
    all.add(new RefundDeadline(revision, terms.refundUntil()));
    if (all.size() > EXTENSIONS_KEPT) {
      RefundDeadline oldest = all.remove(0);
      all.set(0, new RefundDeadline(all.get(0).revision(), oldest.until()));
    }
    return withExtensions(List.copyOf(all));
  }
}
