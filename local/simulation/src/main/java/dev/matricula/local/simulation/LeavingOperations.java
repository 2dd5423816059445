package dev.matricula.local.simulation;

import dev.matricula.local.web.School;
import dev.matricula.shared.kernel.Money;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;

/** The ways in which students and staff end an enrollment. */
final class LeavingOperations {
  private LeavingOperations() {}

  static void cancel(Actors actors) {
    actors
        .anyEnrollment()
        .ifPresent(
            each ->
                actors
                    .studentOf(each)
                    .filter(student -> actors.chance(2))
                    .ifPresentOrElse(
                        student -> student.post(Actors.path(each) + "/cancel"),
                        () ->
                            actors.staff.post(
                                Actors.path(each) + "/cancel",
                                actors.chance(2) ? Map.of() : refundOf(actors.below(3) * 300))));
  }

  /** A student asks for their money back, and if they are refused, may leave without it. */
  static void withdraw(Actors actors) {
    actors.withPaidSeat(
        each ->
            actors
                .studentOf(each)
                .ifPresent(
                    student -> {
                      if (actors.chance(3)) {
                        actors.staff.post(
                            Actors.path(each) + "/transfer", Map.of("cohort_id", "b"));
                      }
                      if (student.post(Actors.path(each) + "/cancel").status() == 409) {
                        student.post(Actors.path(each) + "/cancel", refundOf(0));
                      }
                    }));
  }

  /** The student can have no refund by asking; staff can owe them one. */
  static void leavePaidOutside(Actors actors) {
    String student = actors.student();
    actors.staff.patch(
        "/cohorts/b", Map.of("capacity", 9, "refund_until", actors.world.now().plusSeconds(100)));
    actors.staff.post(
        "/cohorts/b/roster",
        "email,name,student_id,paid\n"
            + School.addressOf(student)
            + ",Student "
            + student
            + ","
            + student
            + ",yes\n");
    actors.later(
        Duration.ofSeconds(3),
        () ->
            actors.enrollmentsOf(student).stream()
                .filter(each -> each.cohortId().value().equals("b"))
                .forEach(
                    each -> {
                      actors.school.student(student).post(Actors.path(each) + "/cancel");
                      actors.staff.post(
                          Actors.path(each) + "/cancel", refundOf(actors.below(3) * 500));
                    }));
  }

  static void cancelTwice(Actors actors) {
    actors.withPaidSeat(
        each ->
            Stream.of(300, actors.chance(2) ? 300 : 400)
                .forEach(
                    amount -> actors.staff.post(Actors.path(each) + "/cancel", refundOf(amount))));
  }

  /** The completion has been heard by then, or is still on its way. */
  static void cancelGraduate(Actors actors) {
    actors.withPaidSeat(
        each -> {
          actors.staff.patch(
              "/cohorts/" + each.cohortId(),
              Map.of("refund_until", actors.world.now().plusSeconds(200)));
          actors.staff.post(Actors.path(each) + "/completion");
          actors.nowOrOnceHeard(
              () ->
                  actors
                      .studentOf(each)
                      .filter(student -> !actors.chance(3))
                      .ifPresentOrElse(
                          student -> student.post(Actors.path(each) + "/cancel"),
                          () ->
                              actors.staff.post(
                                  Actors.path(each) + "/cancel",
                                  Map.of("revoke_certificate", !actors.chance(3)))));
        });
  }

  private static Map<String, Money> refundOf(int cents) {
    return Map.of("refund", Actors.PRICE.withAmount(cents));
  }
}
