package dev.matricula.learning;

import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.learning.AccessFacts;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One enrollment's access. It is open for as long as the newest word from enrollment says
 * confirmed, and names a student. A pass that never opened is kept too, so that a late confirmation
 * cannot open it.
 *
 * @param revision counts the pass's own events
 * @param heard the version of the newest enrollment event applied
 */
public record Pass(
    AccessFacts holder,
    long revision,
    long heard,
    boolean open,
    boolean everOpen,
    @Nullable Instant completedAt) {
  public static final Kind<Pass> KIND =
      Kind.of("pass", Pass.class, pass -> key(pass.holder().enrollmentId()));

  static Key key(EnrollmentId id) {
    return new Key("pass#" + id, "pass");
  }

  static Pass get(UnitOfWork work, EnrollmentId id) {
    return work.find(KIND, key(id))
        .filter(Pass::everOpen)
        .orElseThrow(() -> Refusal.notFound("access"));
  }
}
