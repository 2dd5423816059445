package dev.matricula.local.simulation;

import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.enrollment.Student;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Who students are: their addresses, their names and their erasure. */
final class PeopleOperations {
  static final List<Operation> ALL =
      List.of(
          new Operation(2, PeopleOperations::hoardSeats),
          new Operation(2, PeopleOperations::changeAddress),
          new Operation(2, PeopleOperations::giveName),
          new Operation(
              1,
              actors ->
                  as(
                          actors,
                          Map.of(
                              "sub",
                              "eve",
                              "email",
                              School.addressOf(actors.student()),
                              "email_verified",
                              false))
                      .post(enrollments(actors))),
          new Operation(2, actors -> erase(actors, School.addressOf(actors.student()))),
          new Operation(2, PeopleOperations::cancelAndErase));

  private PeopleOperations() {}

  private static void hoardSeats(Actors actors) {
    String path = enrollments(actors);
    IntStream.range(0, 3)
        .forEach(
            n ->
                actors.later(
                    Duration.ofMillis(20), () -> actors.school.student("gus+" + n).post(path)));
  }

  /**
   * Only Fay does, and only she enrolls herself, so that a run knows which enrollments are one
   * person's.
   */
  private static void changeAddress(Actors actors) {
    Response enrolled =
        as(actors, Map.of("sub", "fay", "email", "fay@example.com"))
            .post(enrollments(actors), Map.of("promo_code", "free"));
    actors.later(
        Duration.ofSeconds(5),
        () -> {
          if (enrolled.status() == 201 && actors.chance(2)) {
            actors.staff.patch(
                "/enrollments/" + enrolled.text("enrollment_id") + "/student",
                Map.of("email", "fay2@example.com"));
          } else {
            as(actors, Map.of("sub", "fay", "email", "fay2@example.com"))
                .put("/me", Map.of("name", "Fay Wray"));
          }
        });
  }

  private static void giveName(Actors actors) {
    actors
        .enrollment(EnrollmentStatus.CONFIRMED)
        .ifPresent(
            each ->
                actors.staff.patch(
                    Actors.path(each) + "/student", Map.of("name", "Name " + actors.below(9))));
  }

  private static void cancelAndErase(Actors actors) {
    actors.withPaidSeat(
        each ->
            Optional.ofNullable(each.applicant().student())
                .map(Student::id)
                .filter(Actors.STUDENTS::contains)
                .ifPresent(
                    student -> {
                      actors.staff.post(Actors.path(each) + "/cancel");
                      actors.nowOrOnceHeard(
                          () -> {
                            erase(actors, School.addressOf(student));
                            actors.staff.patch(
                                Actors.path(each) + "/student", Map.of("name", "Name 0"));
                          });
                    }));
  }

  private static void erase(Actors actors, String address) {
    actors.staff.post("/students/erase", Map.of("email", address));
  }

  private static Client as(Actors actors, Map<String, ?> claims) {
    return actors.school.anyone().bearing(actors.school.token(claims));
  }

  private static String enrollments(Actors actors) {
    return "/cohorts/" + actors.cohort() + "/enrollments";
  }
}
