package dev.matricula.local.simulation;

import dev.matricula.certification.Certificates;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.enrollment.Student;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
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
final class SchoolOperations {
  static final Operation ENROLL = new Operation(12, SchoolOperations::enroll);
  static final Operation CANCEL = new Operation(6, LeavingOperations::cancel);

  static final List<Operation> ALL =
      List.of(
          ENROLL,
          CANCEL,
          new Operation(
              2,
              actors ->
                  actors.staff.post(
                      "/cohorts/" + actors.cohort() + "/enrollments",
                      Map.of("student", Map.of("email", School.addressOf(actors.student()))))),
          new Operation(3, SchoolOperations::importRoster),
          new Operation(2, actors -> actors.putCohort(actors.cohort(), actors.below(5))),
          new Operation(
              2,
              actors ->
                  actors
                      .enrollment(EnrollmentStatus.PENDING_PAYMENT)
                      .ifPresent(
                          each ->
                              actors.staff.post(
                                  Actors.path(each) + "/extend",
                                  Map.of(
                                      "pay_by",
                                      actors.world.now().plusSeconds(1 + actors.below(300)))))),
          new Operation(
              3,
              actors ->
                  actors
                      .enrollment(EnrollmentStatus.CONFIRMED)
                      .ifPresent(
                          each ->
                              actors.keyed(
                                  actors.staff,
                                  Actors.path(each) + "/transfer",
                                  Map.of(
                                      "cohort_id",
                                      each.cohortId().value().equals("a") ? "b" : "a")))),
          new Operation(
              4,
              actors ->
                  actors
                      .enrollment(EnrollmentStatus.CONFIRMED)
                      .ifPresent(each -> actors.staff.post(Actors.path(each) + "/completion"))),
          new Operation(
              2,
              actors ->
                  actors.staff.post(
                      "/cohorts/" + actors.cohort() + "/completions",
                      Map.of("emails", Actors.STUDENTS.stream().map(School::addressOf).toList()))),
          new Operation(2, SchoolOperations::repeatCourse),
          new Operation(3, SchoolOperations::changeCohort),
          new Operation(5, LeavingOperations::withdraw),
          new Operation(2, LeavingOperations::cancelTwice),
          new Operation(2, LeavingOperations::leavePaidOutside),
          new Operation(
              1,
              actors ->
                  actors
                      .enrollment(EnrollmentStatus.EXPIRED)
                      .ifPresent(each -> actors.staff.post(Actors.path(each) + "/cancel"))),
          new Operation(3, LeavingOperations::cancelGraduate),
          new Operation(
              1, actors -> amendCertificate(actors, "/rename", Map.of("name", "Corrected"))),
          new Operation(
              1, actors -> amendCertificate(actors, "/revoke", Map.of("reason", "Cheated"))),
          new Operation(4, SchoolOperations::raceTheDeadline),
          new Operation(
              1,
              actors ->
                  actors.staff.post(
                      "/cohorts/" + actors.cohort() + "/cancel?dry_run=" + actors.chance(2))),
          new Operation(
              1, actors -> actors.staff.post("/ops/rebuild", Map.of("cohort_id", actors.cohort()))),
          new Operation(
              2,
              actors ->
                  actors
                      .one(actors.world.messaging().published())
                      .ifPresent(actors.world.messaging()::publish)));

  private SchoolOperations() {}

  private static void enroll(Actors actors) {
    Client student = actors.school.student(actors.student());
    String path = "/cohorts/" + actors.cohort() + "/enrollments";
    Map<String, Object> body = new HashMap<>();
    if (actors.chance(3)) {
      body.put(
          "promo_code", actors.one(List.of("half", "half", "half", "tiny", "typo")).orElseThrow());
    } else if (actors.chance(6)) {
      body.put("expected_price", Actors.PRICE.withAmount(actors.chance(3) ? 900 : 1000));
    }
    Response reply =
        actors.chance(3) ? actors.keyed(student, path, body) : student.post(path, body);
    if (reply.status() == 201
        && actors.state.enrollment(new EnrollmentId(reply.text("enrollment_id"))).isEmpty()) {
      throw new AssertionError(
          "promise 7: " + reply.text("enrollment_id") + ": was acknowledged but not stored");
    }
  }

  private static void changeCohort(Actors actors) {
    Instant soon = actors.world.now().plusSeconds(actors.below(300) - 100L);
    actors.staff.patch(
        "/cohorts/" + actors.cohort(),
        actors
            .one(
                List.<Map<String, Object>>of(
                    Map.of("refund_until", soon),
                    Map.of("starts_at", soon),
                    Map.of("price", Actors.PRICE.withAmount(900)),
                    Map.of("external_id", actors.world.newId()),
                    Map.of("classroom_url", "https://lms.example/" + actors.below(9))))
            .orElseThrow());
  }

  private static void amendCertificate(Actors actors, String action, Object body) {
    actors
        .one(actors.state.all(Certificates.KIND))
        .ifPresent(each -> actors.staff.post("/certificates/" + each.number() + action, body));
  }

  /** Staff extend or cancel, or the money comes, just as the saga begins to close. */
  private static void raceTheDeadline(Actors actors) {
    actors
        .enrollment(EnrollmentStatus.PENDING_PAYMENT)
        .ifPresent(
            each -> {
              if (each.stage() instanceof dev.matricula.enrollment.domain.Stage.Held held) {
                Duration untilTheTimer =
                    Duration.between(
                        actors.world.now(),
                        held.payBy().truncatedTo(ChronoUnit.SECONDS).plusSeconds(1));
                actors
                    .world
                    .scheduler()
                    .after(
                        untilTheTimer.plus(actors.world.upTo(Duration.ofMillis(300))),
                        () -> {
                          switch (actors.below(3)) {
                            case 0 ->
                                actors.staff.post(
                                    Actors.path(each) + "/extend",
                                    Map.of("pay_by", actors.world.now().plusSeconds(60)));
                            case 1 -> actors.staff.post(Actors.path(each) + "/cancel");
                            default -> MoneyOperations.payAnyAmount(actors, each);
                          }
                        });
              }
            });
  }

  /** Now and then it is long enough to take several transactions, and a roll call several pages. */
  private static void importRoster(Actors actors) {
    Stream<String> guests =
        IntStream.range(0, actors.chance(40) ? 24 : 0).mapToObj(n -> "guest" + n);
    String rows =
        Stream.concat(Stream.generate(actors::student).limit(3).distinct(), guests)
            .map(
                name ->
                    School.addressOf(name)
                        + ",Student "
                        + name
                        + ","
                        + (Actors.STUDENTS.contains(name) ? name : "")
                        + ","
                        + (actors.chance(2) ? "yes" : "no")
                        + "\n")
            .collect(Collectors.joining());
    actors.staff.post(
        "/cohorts/" + actors.cohort() + "/roster?notify=" + actors.chance(2),
        "email,name,student_id,paid\n" + rows);
    // More leave the line than the cohort's own item keeps count of.
    actors.later(
        Duration.ofSeconds(5),
        () ->
            actors.state.all(Enrollments.KIND).stream()
                .filter(each -> each.status() == EnrollmentStatus.WAITLISTED)
                .sorted(Comparator.comparing(Enrollment::joinedAt))
                .skip(4)
                .forEach(each -> actors.staff.post(Actors.path(each) + "/cancel")));
  }

  /** A student completes, leaves, comes back with nothing to pay, and completes again. */
  private static void repeatCourse(Actors actors) {
    actors
        .enrollment(EnrollmentStatus.CONFIRMED)
        .ifPresent(
            old -> {
              actors.staff.post(Actors.path(old) + "/completion");
              actors.staff.post(Actors.path(old) + "/cancel");
              Optional.ofNullable(old.applicant().student())
                  .map(Student::email)
                  .filter(
                      email ->
                          Actors.STUDENTS.stream()
                              .map(School::addressOf)
                              .anyMatch(email.value()::equals))
                  .ifPresent(
                      email -> {
                        String cohort = "/cohorts/" + old.cohortId();
                        actors.staff.post(
                            cohort + "/enrollments",
                            Map.of("student", Map.of("email", email), "promo_code", "free"));
                        actors
                            .world
                            .scheduler()
                            .after(
                                actors.world.upTo(Duration.ofSeconds(20)),
                                () ->
                                    actors.staff.post(
                                        cohort + "/completions", Map.of("emails", List.of(email))));
                      });
            });
  }
}
