package dev.matricula.enrollment.cohort;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.enrollment.line.Shards;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.store.Range;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every enrollment of a cohort, live or ended, in the order of joining. */
public final class Rolls {
  public record Entry(CohortId cohortId, EnrollmentId enrollmentId, Instant joinedAt) {
    String cursor() {
      return Key.sortable(joinedAt) + "#" + enrollmentId;
    }
  }

  public static final Kind<Entry> KIND =
      Kind.of(
          "roll_entry",
          Entry.class,
          entry ->
              new Key(Shards.of("roll#" + entry.cohortId(), entry.enrollmentId()), entry.cursor()));

  private Rolls() {}

  public static void add(UnitOfWork work, Enrollment enrollment) {
    work.put(KIND, entry(enrollment));
  }

  public static void remove(UnitOfWork work, Enrollment enrollment) {
    work.delete(KIND, entry(enrollment));
  }

  public static String cursor(Enrollment enrollment) {
    return entry(enrollment).cursor();
  }

  static List<Entry> page(UnitOfWork work, CohortId id, @Nullable String after, int limit) {
    return work.query(KIND, of(id, limit).from(after));
  }

  public static List<Enrollment> all(UnitOfWork work, CohortId id) {
    return enrollments(work, id, work.query(KIND, of(id, Integer.MAX_VALUE)));
  }

  public static Range of(CohortId id, int limit) {
    return Range.of(Shards.all("roll#" + id), limit);
  }

  /** Leaves out anyone who has been transferred since the entries were read. */
  public static List<Enrollment> enrollments(UnitOfWork work, CohortId id, List<Entry> entries) {
    return Enrollments.getAll(work, entries.stream().map(Entry::enrollmentId).toList()).stream()
        .filter(each -> each.cohortId().equals(id))
        .toList();
  }

  private static Entry entry(Enrollment enrollment) {
    return new Entry(enrollment.cohortId(), enrollment.id(), enrollment.joinedAt());
  }
}
