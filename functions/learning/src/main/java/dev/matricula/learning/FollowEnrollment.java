package dev.matricula.learning;

import dev.matricula.shared.events.AccessFacts;
import dev.matricula.shared.events.CohortFacts;
import dev.matricula.shared.events.EnrollmentFacts;
import dev.matricula.shared.events.EnrollmentStatus;
import dev.matricula.shared.events.Events;
import dev.matricula.shared.work.Work;
import java.util.List;
import java.util.Optional;

/**
 * Opens, moves or closes a pass to match an enrollment. An event older than the pass is dropped.
 */
final class FollowEnrollment {
  private FollowEnrollment() {}

  static void handle(Work work, EnrollmentFacts enrollment, long version) {
    CohortFacts cohort = enrollment.cohort();
    work.prefetch(List.of(Pass.key(enrollment.enrollmentId()), Classroom.key(cohort.cohortId())));
    Optional<Pass> old = work.find(Pass.KIND, Pass.key(enrollment.enrollmentId()));
    if (old.isPresent() && old.get().heard() >= version) {
      return;
    }
    Classroom.learn(work, cohort);
    AccessFacts holder =
        new AccessFacts(
            enrollment.enrollmentId(),
            cohort.cohortId(),
            cohort.title(),
            cohort.timeZone(),
            cohort.externalId(),
            enrollment.student(),
            enrollment.owners());
    boolean open = enrollment.status() == EnrollmentStatus.CONFIRMED;
    boolean wasOpen = old.filter(Pass::open).isPresent();
    Optional<Pass> sameCohort =
        old.filter(pass -> pass.holder().cohortId().equals(cohort.cohortId()));
    long revision = old.map(Pass::revision).orElse(0L);
    if (wasOpen && (!open || sameCohort.isEmpty())) {
      AccessFacts left = old.orElseThrow().holder();
      work.publish(
          Events.ACCESS_CLOSED,
          holder.enrollmentId().value(),
          ++revision,
          new AccessFacts(
              left.enrollmentId(),
              left.cohortId(),
              left.cohortTitle(),
              left.timeZone(),
              left.externalId(),
              enrollment.student(),
              left.owners()));
    }
    if (open && (!wasOpen || sameCohort.isEmpty())) {
      work.publish(Events.ACCESS_OPENED, holder.enrollmentId().value(), ++revision, holder);
      Attendance.add(work, holder);
    }
    work.put(
        Pass.KIND,
        new Pass(
            holder,
            revision,
            version,
            open,
            open || old.filter(Pass::everOpen).isPresent(),
            sameCohort.map(Pass::completedAt).orElse(null)));
  }
}
