package dev.matricula.local.simulation;

import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.local.web.Client;
import dev.matricula.shared.kernel.Money;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** The ways in which students and staff end an enrollment. */
final class LeavingOperations {
  private LeavingOperations() {}

  static void cancel(Actors actors) {
    actors.liveEnrollment().ifPresent(each -> cancel(actors, each));
  }

  private static void cancel(Actors actors, Enrollment enrollment) {
    Client student = actors.studentOf(enrollment).orElse(null);
    if (student != null && actors.chance(2)) {
      student.post(cancelPath(enrollment));
    } else {
      actors.staff.post(
          cancelPath(enrollment), actors.chance(2) ? Map.of() : refundOf(actors.below(3) * 300));
    }
  }

  static void cancelByStaff(Actors actors, Enrollment enrollment) {
    actors.staff.post(cancelPath(enrollment));
  }

  static void cancelCohort(Actors actors) {
    actors.staff.post("/cohorts/" + actors.cohort() + "/cancel?dry_run=" + actors.chance(2));
  }

  /** More leave the line than the cohort's own item keeps count of. */
  static void shortenTheLine(Actors actors) {
    actors.enrollments(each -> each.status() == EnrollmentStatus.WAITLISTED).stream()
        .sorted(Comparator.comparing(Enrollment::joinedAt))
        .skip(4)
        .forEach(each -> cancelByStaff(actors, each));
  }

  /** A student asks for their money back, and if they are refused, may leave without it. */
  static void withdraw(Actors actors, Enrollment enrollment) {
    Client student = actors.studentOf(enrollment).orElse(null);
    if (student != null && actors.chance(3)) {
      actors.staff.post(Actors.path(enrollment) + "/transfer", Map.of("cohort_id", "b"));
    }
    if (student != null && student.post(cancelPath(enrollment)).status() == 409) {
      student.post(cancelPath(enrollment), refundOf(0));
    }
  }

  /** The student can have no refund by asking; staff can owe them one. */
  static void leavePaidOutside(Actors actors) {
    String student = actors.student();
    actors.staff.patch(
        "/cohorts/b", Map.of("capacity", 9, "refund_until", actors.world.now().plusSeconds(100)));
    String roster = SchoolOperations.ROSTER_HEADER + SchoolOperations.rosterRow(student, true);
    actors.staff.post("/cohorts/b/roster", roster);
    actors.later(
        Duration.ofSeconds(3),
        () -> {
          for (Enrollment each : actors.enrollmentsOf(student)) {
            if (each.cohortId().value().equals("b")) {
              actors.school.student(student).post(cancelPath(each));
              actors.staff.post(cancelPath(each), refundOf(actors.below(3) * 500));
            }
          }
        });
  }

  static void cancelTwice(Actors actors, Enrollment enrollment) {
    for (int cents : List.of(300, actors.chance(2) ? 300 : 400)) {
      actors.staff.post(cancelPath(enrollment), refundOf(cents));
    }
  }

  /** The completion has been heard by then, or is still on its way. */
  static void cancelGraduate(Actors actors, Enrollment enrollment) {
    Instant soon = actors.world.now().plusSeconds(200);
    actors.staff.patch("/cohorts/" + enrollment.cohortId(), Map.of("refund_until", soon));
    actors.staff.post(Actors.path(enrollment) + "/completion");
    String path = cancelPath(enrollment);
    actors.nowOrOnceHeard(
        () -> {
          Client student = actors.studentOf(enrollment).orElse(null);
          if (student != null && !actors.chance(3)) {
            student.post(path);
          } else {
            actors.staff.post(path, Map.of("revoke_certificate", !actors.chance(3)));
          }
        });
  }

  private static String cancelPath(Enrollment enrollment) {
    return Actors.path(enrollment) + "/cancel";
  }

  private static Map<String, Money> refundOf(int cents) {
    return Map.of("refund", Actors.PRICE.withAmount(cents));
  }
}
