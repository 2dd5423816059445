package dev.matricula.local.simulation;

import dev.matricula.local.web.School;
import dev.matricula.shared.value.Money;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;

/** The ways in which students and staff end an enrollment. */
final class LeavingDeeds {
  private LeavingDeeds() {}

  static void cancel(Cast cast) {
    cast.anyEnrollment()
        .ifPresent(
            each ->
                cast.studentOf(each)
                    .filter(student -> cast.chance(2))
                    .ifPresentOrElse(
                        student -> student.post(Cast.path(each) + "/cancel"),
                        () ->
                            cast.staff.post(
                                Cast.path(each) + "/cancel",
                                cast.chance(2) ? Map.of() : refundOf(cast.below(3) * 300))));
  }

  /** A student asks for their money back, and if they are refused, may leave without it. */
  static void withdraw(Cast cast) {
    cast.withPaidSeat(
        each ->
            cast.studentOf(each)
                .ifPresent(
                    student -> {
                      if (cast.chance(3)) {
                        cast.staff.post(Cast.path(each) + "/transfer", Map.of("cohort_id", "b"));
                      }
                      if (student.post(Cast.path(each) + "/cancel").status() == 409) {
                        student.post(Cast.path(each) + "/cancel", refundOf(0));
                      }
                    }));
  }

  /** The student can have no refund by asking; staff can owe them one. */
  static void leavePaidOutside(Cast cast) {
    String student = cast.student();
    cast.staff.patch(
        "/cohorts/b", Map.of("capacity", 9, "refund_until", cast.world.now().plusSeconds(100)));
    cast.staff.post(
        "/cohorts/b/roster",
        "email,name,student_id,paid\n"
            + School.addressOf(student)
            + ",Student "
            + student
            + ","
            + student
            + ",yes\n");
    cast.later(
        Duration.ofSeconds(3),
        () ->
            cast.enrollmentsOf(student).stream()
                .filter(each -> each.cohortId().value().equals("b"))
                .forEach(
                    each -> {
                      cast.school.student(student).post(Cast.path(each) + "/cancel");
                      cast.staff.post(Cast.path(each) + "/cancel", refundOf(cast.below(3) * 500));
                    }));
  }

  static void cancelTwice(Cast cast) {
    cast.withPaidSeat(
        each ->
            Stream.of(300, cast.chance(2) ? 300 : 400)
                .forEach(amount -> cast.staff.post(Cast.path(each) + "/cancel", refundOf(amount))));
  }

  /** The completion has been heard by then, or is still on its way. */
  static void cancelGraduate(Cast cast) {
    cast.withPaidSeat(
        each -> {
          cast.staff.patch(
              "/cohorts/" + each.cohortId(),
              Map.of("refund_until", cast.world.now().plusSeconds(200)));
          cast.staff.post(Cast.path(each) + "/completion");
          cast.nowOrOnceHeard(
              () ->
                  cast.studentOf(each)
                      .filter(student -> !cast.chance(3))
                      .ifPresentOrElse(
                          student -> student.post(Cast.path(each) + "/cancel"),
                          () ->
                              cast.staff.post(
                                  Cast.path(each) + "/cancel",
                                  Map.of("revoke_certificate", !cast.chance(3)))));
        });
  }

  private static Map<String, Money> refundOf(int cents) {
    return Map.of("refund", Cast.PRICE.withAmount(cents));
  }
}
