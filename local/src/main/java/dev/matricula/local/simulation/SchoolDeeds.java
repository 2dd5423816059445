package dev.matricula.local.simulation;

import dev.matricula.certification.Certificates;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.store.Enrollments;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import dev.matricula.shared.events.EnrollmentStatus;
import dev.matricula.shared.value.EnrollmentId;
import dev.matricula.shared.value.Student;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What students and staff do with seats, courses and records. */
final class SchoolDeeds {
  static final Deed ENROLL = new Deed(12, SchoolDeeds::enroll);
  static final Deed CANCEL = new Deed(6, LeavingDeeds::cancel);

  static final List<Deed> ALL =
      List.of(
          ENROLL,
          CANCEL,
          new Deed(
              2,
              cast ->
                  cast.staff.post(
                      "/cohorts/" + cast.cohort() + "/enrollments",
                      Map.of("student", Map.of("email", School.addressOf(cast.student()))))),
          new Deed(3, SchoolDeeds::importRoster),
          new Deed(2, cast -> cast.putCohort(cast.cohort(), cast.below(5))),
          new Deed(
              2,
              cast ->
                  cast.enrollment(EnrollmentStatus.PENDING_PAYMENT)
                      .ifPresent(
                          each ->
                              cast.staff.post(
                                  Cast.path(each) + "/extend",
                                  Map.of(
                                      "pay_by",
                                      cast.world.now().plusSeconds(1 + cast.below(300)))))),
          new Deed(
              3,
              cast ->
                  cast.enrollment(EnrollmentStatus.CONFIRMED)
                      .ifPresent(
                          each ->
                              cast.keyed(
                                  cast.staff,
                                  Cast.path(each) + "/transfer",
                                  Map.of(
                                      "cohort_id",
                                      each.cohortId().value().equals("a") ? "b" : "a")))),
          new Deed(
              4,
              cast ->
                  cast.enrollment(EnrollmentStatus.CONFIRMED)
                      .ifPresent(each -> cast.staff.post(Cast.path(each) + "/completion"))),
          new Deed(
              2,
              cast ->
                  cast.staff.post(
                      "/cohorts/" + cast.cohort() + "/completions",
                      Map.of("emails", Cast.STUDENTS.stream().map(School::addressOf).toList()))),
          new Deed(2, SchoolDeeds::repeatCourse),
          new Deed(3, SchoolDeeds::changeCohort),
          new Deed(5, LeavingDeeds::withdraw),
          new Deed(2, LeavingDeeds::cancelTwice),
          new Deed(2, LeavingDeeds::leavePaidOutside),
          new Deed(
              1,
              cast ->
                  cast.enrollment(EnrollmentStatus.EXPIRED)
                      .ifPresent(each -> cast.staff.post(Cast.path(each) + "/cancel"))),
          new Deed(3, LeavingDeeds::cancelGraduate),
          new Deed(1, cast -> amendCertificate(cast, "/rename", Map.of("name", "Corrected"))),
          new Deed(1, cast -> amendCertificate(cast, "/revoke", Map.of("reason", "Cheated"))),
          new Deed(4, SchoolDeeds::raceTheDeadline),
          new Deed(
              1,
              cast ->
                  cast.staff.post(
                      "/cohorts/" + cast.cohort() + "/cancel?dry_run=" + cast.chance(2))),
          new Deed(1, cast -> cast.staff.post("/ops/rebuild", Map.of("cohort_id", cast.cohort()))),
          new Deed(
              2,
              cast ->
                  cast.one(cast.world.messaging().published())
                      .ifPresent(cast.world.messaging()::publish)));

  private SchoolDeeds() {}

  private static void enroll(Cast cast) {
    Client student = cast.school.student(cast.student());
    String path = "/cohorts/" + cast.cohort() + "/enrollments";
    Map<String, Object> body = new HashMap<>();
    if (cast.chance(3)) {
      body.put(
          "promo_code", cast.one(List.of("half", "half", "half", "tiny", "typo")).orElseThrow());
    } else if (cast.chance(6)) {
      body.put("expected_price", Cast.PRICE.withAmount(cast.chance(3) ? 900 : 1000));
    }
    Response reply = cast.chance(3) ? cast.keyed(student, path, body) : student.post(path, body);
    if (reply.status() == 201
        && cast.state.enrollment(new EnrollmentId(reply.text("enrollment_id"))).isEmpty()) {
      throw new AssertionError(
          "promise 7: " + reply.text("enrollment_id") + ": was acknowledged but not stored");
    }
  }

  private static void changeCohort(Cast cast) {
    Instant soon = cast.world.now().plusSeconds(cast.below(300) - 100L);
    cast.staff.patch(
        "/cohorts/" + cast.cohort(),
        cast.one(
                List.<Map<String, Object>>of(
                    Map.of("refund_until", soon),
                    Map.of("starts_at", soon),
                    Map.of("price", Cast.PRICE.withAmount(900)),
                    Map.of("external_id", cast.world.newId()),
                    Map.of("classroom_url", "https://lms.example/" + cast.below(9))))
            .orElseThrow());
  }

  private static void amendCertificate(Cast cast, String action, Object body) {
    cast.one(cast.state.all(Certificates.KIND))
        .ifPresent(each -> cast.staff.post("/certificates/" + each.number() + action, body));
  }

  /** Staff extend or cancel, or the money comes, just as the saga begins to close. */
  private static void raceTheDeadline(Cast cast) {
    cast.enrollment(EnrollmentStatus.PENDING_PAYMENT)
        .ifPresent(
            each -> {
              if (each.stage() instanceof dev.matricula.enrollment.domain.Stage.Held held) {
                Duration untilTheTimer =
                    Duration.between(
                        cast.world.now(),
                        held.payBy().truncatedTo(ChronoUnit.SECONDS).plusSeconds(1));
                cast.world
                    .scheduler()
                    .after(
                        untilTheTimer.plus(cast.world.upTo(Duration.ofMillis(300))),
                        () -> {
                          switch (cast.below(3)) {
                            case 0 ->
                                cast.staff.post(
                                    Cast.path(each) + "/extend",
                                    Map.of("pay_by", cast.world.now().plusSeconds(60)));
                            case 1 -> cast.staff.post(Cast.path(each) + "/cancel");
                            default -> MoneyDeeds.payAnyAmount(cast, each);
                          }
                        });
              }
            });
  }

  /** Now and then it is long enough to take several transactions, and a roll call several pages. */
  private static void importRoster(Cast cast) {
    Stream<String> guests = IntStream.range(0, cast.chance(40) ? 24 : 0).mapToObj(n -> "guest" + n);
    String rows =
        Stream.concat(Stream.generate(cast::student).limit(3).distinct(), guests)
            .map(
                name ->
                    School.addressOf(name)
                        + ",Student "
                        + name
                        + ","
                        + (Cast.STUDENTS.contains(name) ? name : "")
                        + ","
                        + (cast.chance(2) ? "yes" : "no")
                        + "\n")
            .collect(Collectors.joining());
    cast.staff.post(
        "/cohorts/" + cast.cohort() + "/roster?notify=" + cast.chance(2),
        "email,name,student_id,paid\n" + rows);
    // More leave the line than the cohort's own item keeps count of.
    cast.later(
        Duration.ofSeconds(5),
        () ->
            cast.state.all(Enrollments.KIND).stream()
                .filter(each -> each.status() == EnrollmentStatus.WAITLISTED)
                .sorted(Comparator.comparing(Enrollment::joinedAt))
                .skip(4)
                .forEach(each -> cast.staff.post(Cast.path(each) + "/cancel")));
  }

  /** A student completes, leaves, comes back with nothing to pay, and completes again. */
  private static void repeatCourse(Cast cast) {
    cast.enrollment(EnrollmentStatus.CONFIRMED)
        .ifPresent(
            old -> {
              cast.staff.post(Cast.path(old) + "/completion");
              cast.staff.post(Cast.path(old) + "/cancel");
              Optional.ofNullable(old.applicant().student())
                  .map(Student::email)
                  .filter(
                      email ->
                          Cast.STUDENTS.stream()
                              .map(School::addressOf)
                              .anyMatch(email.value()::equals))
                  .ifPresent(
                      email -> {
                        String cohort = "/cohorts/" + old.cohortId();
                        cast.staff.post(
                            cohort + "/enrollments",
                            Map.of("student", Map.of("email", email), "promo_code", "free"));
                        cast.world
                            .scheduler()
                            .after(
                                cast.world.upTo(Duration.ofSeconds(20)),
                                () ->
                                    cast.staff.post(
                                        cohort + "/completions", Map.of("emails", List.of(email))));
                      });
            });
  }
}
