package dev.matricula.learning;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.learning.AccessFacts;
import dev.matricula.shared.json.Format;
import dev.matricula.shared.kernel.PersonKey;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.unitofwork.UnitOfWork;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One enrollment's access. It is open for as long as the newest word from enrollment says confirmed
 * and not suspended, and names a student. A pass that never opened is kept too, so that a late
 * confirmation cannot open it.
 *
 * @param revision counts the pass's own events
 * @param heard the version of the newest enrollment event applied
 * @param suspended it is closed only until an instalment is paid
 */
@RecordBuilder
public record Pass(
    AccessFacts holder,
    long revision,
    long heard,
    boolean open,
    boolean everOpen,
    @Nullable Instant completedAt,
    boolean suspended)
    implements PassBuilder.With {
  public static final Kind<Pass> KIND =
      Kind.of("pass", Pass.class, pass -> key(pass.holder().enrollmentId()))
          .upcast(Format::addsOptionalFields)
          .upcast(pass -> pass.addProperty("suspended", false));

  static Key key(EnrollmentId id) {
    return new Key("pass#" + id, "pass");
  }

  static Pass get(UnitOfWork work, EnrollmentId id) {
    return work.find(KIND, key(id))
        .filter(Pass::everOpen)
        .orElseThrow(() -> Refusal.notFound("access"));
  }

  /** The holder's pass, or one that has never opened. Its classroom is read in the same trip. */
  static Pass of(UnitOfWork work, AccessFacts holder) {
    work.prefetch(List.of(key(holder.enrollmentId()), Classroom.key(holder.cohortId())));
    return work.find(KIND, key(holder.enrollmentId()))
        .orElseGet(() -> PassBuilder.builder().holder(holder).build());
  }

  /** A completion is of one cohort, so it does not follow a transfer. */
  Pass follow(AccessFacts next, boolean admitted, boolean late) {
    return withHolder(next)
        .withOpen(admitted)
        .withSuspended(late)
        .withEverOpen(everOpen || admitted || late)
        .withCompletedAt(holder.cohortId().equals(next.cohortId()) ? completedAt : null);
  }

  /** An LMS may report a graduate after their suspension. The certificate waits for the money. */
  boolean mayComplete() {
    return open || suspended;
  }

  boolean completesIn(CohortId cohortId, PersonKey address) {
    return mayComplete()
        && holder.cohortId().equals(cohortId)
        && holder.student() != null
        && PersonKey.of(holder.student().email()).equals(address);
  }
}
