package dev.matricula.learning;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.learning.AccessFacts;
import dev.matricula.shared.kernel.PersonKey;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.ArrayList;
import java.util.List;

/** The passes that have opened in a cohort under one address, the likeliest owner's first. */
public record Attendance(CohortId cohortId, PersonKey address, List<EnrollmentId> enrollments) {
  public static final Kind<Attendance> KIND =
      Kind.of("attendance", Attendance.class, each -> key(each.cohortId(), each.address()));

  static Key key(CohortId cohortId, PersonKey address) {
    return new Key("attendance#" + address, cohortId.value());
  }

  static List<EnrollmentId> of(UnitOfWork work, CohortId cohortId, PersonKey address) {
    return work.find(KIND, key(cohortId, address)).map(Attendance::enrollments).orElse(List.of());
  }

  /** Someone who merely gave an address never comes before the one who proved it. */
  static void add(UnitOfWork work, AccessFacts holder) {
    if (holder.student() != null) {
      PersonKey address = PersonKey.of(holder.student().email());
      List<EnrollmentId> all = new ArrayList<>(of(work, holder.cohortId(), address));
      all.remove(holder.enrollmentId());
      all.add(holder.owners().contains(address) ? 0 : all.size(), holder.enrollmentId());
      work.put(KIND, new Attendance(holder.cohortId(), address, all));
    }
  }
}
