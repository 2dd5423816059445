package dev.matricula.learning;

import static java.util.Objects.requireNonNull;

import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.enrollment.Student;
import dev.matricula.contracts.learning.AccessEvents;
import dev.matricula.contracts.learning.AccessFacts;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.Objects;

/**
 * Opens, moves or closes a pass to match an enrollment. An event older than the pass is dropped.
 */
final class FollowEnrollment {
  private FollowEnrollment() {}

  static Pass handle(UnitOfWork work, EnrollmentFacts enrollment, long version) {
    EnrollmentId id = enrollment.enrollmentId();
    Student student = enrollment.student();
    AccessFacts holder =
        Classroom.of(enrollment.cohort())
            .access(id, student, enrollment.owners(), enrollment.isOwing() ? version : null);
    Pass old = Pass.of(work, holder);
    if (old.heard() > version) {
      return old;
    }
    Classroom.learn(work, enrollment.cohort());
    boolean open =
        enrollment.status() == EnrollmentStatus.CONFIRMED
            && student != null
            && !enrollment.isSuspended();
    // Hearing a version again can only close: release 1.0.0 left an erased student's pass open.
    if (old.heard() == version && (open || !old.open())) {
      return old;
    }
    boolean stays = open && old.open() && isSameMembership(old.holder(), holder);
    long revision = old.revision();
    if (old.open() && !stays) {
      work.publish(AccessEvents.CLOSED, id.value(), ++revision, leaving(old.holder(), enrollment));
    }
    if (open && !stays) {
      work.publish(AccessEvents.OPENED, id.value(), ++revision, holder);
    }
    if ((open && !stays) || (enrollment.isSuspended() && student != null)) {
      Attendance.add(work, holder);
    }
    Pass next =
        old.follow(holder, open, enrollment.isSuspended())
            .withHeard(version)
            .withRevision(revision);
    work.put(Pass.KIND, next);
    return next;
  }

  /** For a rebuild, which also tells enrollment again who has completed. */
  static void restate(UnitOfWork work, EnrollmentFacts enrollment, long version) {
    Pass pass = handle(work, enrollment, version);
    if (pass.completedAt() != null) {
      String id = enrollment.enrollmentId().value();
      work.publish(AccessEvents.COURSE_RESTATED, id, pass.revision(), pass.holder());
    }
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
    return known == null || enrollment.student() != null
        ? left
        : left.withStudent(new Student(known.id(), null, known.email(), known.locale()));
  }
}
