package dev.matricula.learning;

import static java.util.Objects.requireNonNull;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.learning.AccessFacts;
import dev.matricula.shared.kernel.PersonKey;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The passes that have opened in a cohort under one address, the likeliest owner's first. */
record Attendance(CohortId cohortId, PersonKey address, List<EnrollmentId> enrollments) {
  static final Kind<Attendance> KIND =
      Kind.of("attendance", Attendance.class, each -> key(each.cohortId(), each.address()));

  private static Key key(CohortId cohortId, PersonKey address) {
    return new Key("attendance#" + address, cohortId.value());
  }

  private static List<EnrollmentId> of(UnitOfWork work, CohortId cohortId, PersonKey address) {
    return work.find(KIND, key(cohortId, address)).map(Attendance::enrollments).orElse(List.of());
  }

  /** Reads in two round trips all that {@link #passOf} will want for these addresses. */
  static void prefetch(UnitOfWork work, CohortId cohortId, List<PersonKey> addresses) {
    List<Key> keys = addresses.stream().map(address -> key(cohortId, address)).toList();
    work.prefetch(
        work.findAll(KIND, keys).stream()
            .flatMap(each -> each.enrollments().stream())
            .map(Pass::key)
            .toList());
  }

  static Optional<Pass> passOf(UnitOfWork work, CohortId cohortId, PersonKey address) {
    return of(work, cohortId, address).stream()
        .map(id -> Pass.get(work, id))
        .filter(pass -> pass.completesIn(cohortId, address))
        .findFirst();
  }

  /** Someone who merely gave an address never comes before the one who proved it. */
  static void add(UnitOfWork work, AccessFacts holder) {
    PersonKey address = PersonKey.of(requireNonNull(holder.student()).email());
    List<EnrollmentId> all = new ArrayList<>(of(work, holder.cohortId(), address));
    all.remove(holder.enrollmentId());
    all.add(holder.owners().contains(address) ? 0 : all.size(), holder.enrollmentId());
    work.put(KIND, new Attendance(holder.cohortId(), address, all));
  }
}
