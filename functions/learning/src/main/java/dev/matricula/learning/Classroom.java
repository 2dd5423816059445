package dev.matricula.learning;

import com.google.gson.JsonObject;
import dev.matricula.contracts.enrollment.CohortFacts;
import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.enrollment.Student;
import dev.matricula.contracts.learning.AccessFacts;
import dev.matricula.shared.kernel.PersonKey;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What learning keeps of a cohort, so that a new link or title reaches those who are already in.
 */
record Classroom(
    CohortId cohortId,
    long revision,
    String title,
    ZoneId timeZone,
    @Nullable String externalId,
    @Nullable String classroomUrl) {
  static final Kind<Classroom> KIND =
      Kind.of("classroom", Classroom.class, room -> key(room.cohortId()))
          .upcast(Classroom::keepOnlyItsOwn);

  static Key key(CohortId id) {
    return new Key("classroom#" + id, "classroom");
  }

  static Classroom of(CohortFacts cohort) {
    return new Classroom(
        cohort.cohortId(),
        cohort.revision(),
        cohort.title(),
        cohort.timeZone(),
        cohort.externalId(),
        cohort.classroomUrl());
  }

  static Classroom get(UnitOfWork work, CohortId id) {
    return work.find(KIND, key(id)).orElseThrow(() -> Refusal.notFound("cohort"));
  }

  /** Keeps the newer of what is stored and what an event says. */
  static void learn(UnitOfWork work, CohortFacts cohort) {
    if (work.find(KIND, key(cohort.cohortId()))
        .filter(known -> known.revision >= cohort.revision())
        .isEmpty()) {
      work.put(KIND, of(cohort));
    }
  }

  AccessFacts access(
      EnrollmentId id,
      @Nullable Student student,
      List<PersonKey> owners,
      @Nullable Long owingAsOf) {
    return new AccessFacts(id, cohortId, title, timeZone, externalId, student, owners, owingAsOf);
  }

  /** Format 1 held the whole of an event's data. */
  private static void keepOnlyItsOwn(JsonObject room) {
    room.remove("cohort").getAsJsonObject().asMap().forEach(room::add);
    List.of("capacity", "starts_at", "closes_at", "cancelled", "payment_window")
        .forEach(room::remove);
  }
}
