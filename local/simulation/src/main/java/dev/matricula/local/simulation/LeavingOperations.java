package dev.matricula.local.simulation;

import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.enrollment.domain.Booking;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.Order;
import dev.matricula.local.web.Client;
import dev.matricula.shared.kernel.Money;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The ways in which students and staff end an enrollment. */
final class LeavingOperations {
  private LeavingOperations() {}

  static void cancel(Actors actors) {
    actors.liveBooking().ifPresent(each -> cancel(actors, each));
  }

  static void cancel(Actors actors, Booking booking) {
    Client student = actors.studentOf(booking).orElse(null);
    if (student != null && actors.chance(2)) {
      student.post(cancelPath(booking));
    } else {
      actors.staff.post(
          cancelPath(booking), actors.chance(2) ? Map.of() : refundOf(actors.below(3) * 300));
    }
  }

  static void cancelByStaff(Actors actors, Booking booking) {
    actors.staff.post(cancelPath(booking));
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
  static void withdraw(Actors actors, Booking booking) {
    Client student = actors.studentOf(booking).orElse(null);
    if (student != null && booking instanceof Enrollment && actors.chance(3)) {
      actors.staff.post(Actors.path(booking) + "/transfer", Map.of("cohort_id", "b"));
    }
    if (student != null && student.post(cancelPath(booking)).status() == 409) {
      student.post(cancelPath(booking), refundOf(0));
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

  static void cancelTwice(Actors actors, Booking booking) {
    for (int cents : List.of(300, actors.chance(2) ? 300 : 400)) {
      actors.staff.post(cancelPath(booking), refundOf(cents));
    }
  }

  /** The completion has been heard by then, or is still on its way. */
  static void cancelGraduate(Actors actors, Booking booking) {
    Instant soon = actors.world.now().plusSeconds(200);
    actors.staff.patch("/cohorts/" + booking.cohortId(), Map.of("refund_until", soon));
    Stream<EnrollmentId> graduates =
        booking instanceof Order order
            ? order.attendees().stream().limit(1)
            : Stream.of(((Enrollment) booking).id());
    graduates.forEach(id -> actors.staff.post("/enrollments/" + id + "/completion"));
    String path = cancelPath(booking);
    actors.nowOrOnceHeard(
        () -> {
          Client student = actors.studentOf(booking).orElse(null);
          if (student != null && !actors.chance(3)) {
            student.post(path);
          } else {
            actors.staff.post(path, Map.of("revoke_certificate", !actors.chance(3)));
          }
        });
  }

  private static String cancelPath(Booking booking) {
    return Actors.path(booking) + "/cancel";
  }

  private static Map<String, Money> refundOf(int cents) {
    return Map.of("refund", Actors.PRICE.withAmount(cents));
  }
}
