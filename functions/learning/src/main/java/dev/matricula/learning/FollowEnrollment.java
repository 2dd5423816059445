package dev.matricula.learning;

import static java.util.Objects.requireNonNull;

import dev.matricula.contracts.enrollment.CohortFacts;
import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.enrollment.Student;
import dev.matricula.contracts.learning.AccessEvents;
import dev.matricula.contracts.learning.AccessFacts;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Opens, moves or closes a pass to match an enrollment. An event older than the pass is dropped.
 */
final class FollowEnrollment {
  private FollowEnrollment() {}

  static void handle(UnitOfWork work, EnrollmentFacts enrollment, long version) {
    CohortFacts cohort = enrollment.cohort();
    EnrollmentId id = enrollment.enrollmentId();
    work.prefetch(List.of(Pass.key(id), Classroom.key(cohort.cohortId())));
    Optional<Pass> old = work.find(Pass.KIND, Pass.key(id));
    if (old.isPresent() && old.get().heard() > version) {
      return;
    }
    Classroom.learn(work, cohort);
    AccessFacts holder =
        new AccessFacts(
            id,
            cohort.cohortId(),
            cohort.title(),
            cohort.timeZone(),
            cohort.externalId(),
            enrollment.student(),
            enrollment.owners());
    boolean open =
        enrollment.status() == EnrollmentStatus.CONFIRMED && enrollment.student() != null;
    Optional<AccessFacts> wasIn = old.filter(Pass::open).map(Pass::holder);
    if (old.isPresent() && old.get().heard() == version && (open || wasIn.isEmpty())) {
      return;
    }
    boolean stays = open && wasIn.filter(before -> isSameMembership(before, holder)).isPresent();
    long revision = old.map(Pass::revision).orElse(0L);
    if (wasIn.isPresent() && !stays) {
      work.publish(AccessEvents.CLOSED, id.value(), ++revision, leaving(wasIn.get(), enrollment));
    }
    if (open && !stays) {
      work.publish(AccessEvents.OPENED, id.value(), ++revision, holder);
      Attendance.add(work, holder);
    }
    Instant completedAt =
        old.filter(pass -> pass.holder().cohortId().equals(cohort.cohortId()))
            .map(Pass::completedAt)
            .orElse(null);
    work.put(
        Pass.KIND,
        new Pass(
            holder,
            revision,
            version,
            open,
            open || old.filter(Pass::everOpen).isPresent(),
            completedAt));
  }

  /** For a rebuild, which also tells enrollment again who has completed. */
  static void restate(UnitOfWork work, EnrollmentFacts enrollment, long version) {
    handle(work, enrollment, version);
    work.find(Pass.KIND, Pass.key(enrollment.enrollmentId()))
        .filter(pass -> pass.completedAt() != null)
        .ifPresent(
            pass ->
                work.publish(
                    AccessEvents.COURSE_RESTATED,
                    enrollment.enrollmentId().value(),
                    pass.revision(),
                    pass.holder()));
  }

  /** An LMS knows a member by course and address, so a change of either is a move. */
  private static boolean isSameMembership(AccessFacts before, AccessFacts now) {
    return before.cohortId().equals(now.cohortId())
        && Objects.equals(before.externalId(), now.externalId())
        && before.student() != null
        && before.student().email().equals(requireNonNull(now.student()).email());
  }

  /** The LMS needs the address that it let in, even of someone erased, but not their name. */
  private static AccessFacts leaving(AccessFacts left, EnrollmentFacts enrollment) {
    Student known = left.student();
    Student student =
        known == null || enrollment.student() != null
            ? known
            : new Student(known.id(), null, known.email(), known.locale());
    return new AccessFacts(
        left.enrollmentId(),
        left.cohortId(),
        left.cohortTitle(),
        left.timeZone(),
        left.externalId(),
        student,
        left.owners());
  }
}
