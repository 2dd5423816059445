package dev.matricula.local.simulation;

import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.enrollment.Student;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Who students are: their addresses, their names and their erasure. */
final class PeopleOperations {
  static final List<Operation> ALL =
      List.of(
          new Operation(2, PeopleOperations::hoardSeats),
          new Operation(2, PeopleOperations::changeAddress),
          Operation.on(
              EnrollmentStatus.CONFIRMED, 2, (actors, each) -> name(actors, each, actors.below(9))),
          new Operation(1, PeopleOperations::enrollUnverified),
          new Operation(2, actors -> erase(actors, actors.student())),
          Operation.onPaidSeat(2, PeopleOperations::cancelAndErase));

  private PeopleOperations() {}

  private static void hoardSeats(Actors actors) {
    String path = enrollments(actors);
    for (String alias : List.of("gus+0", "gus+1", "gus+2")) {
      actors.later(Duration.ofMillis(20), () -> actors.school.student(alias).post(path));
    }
  }

  private static void enrollUnverified(Actors actors) {
    String address = School.addressOf(actors.student());
    as(actors, Map.of("sub", "eve", "email", address, "email_verified", false))
        .post(enrollments(actors));
  }

  /** Only Fay does, and only she enrolls herself, so a run knows which enrollments are hers. */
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

  private static void name(Actors actors, Enrollment enrollment, int number) {
    actors.staff.patch(Actors.path(enrollment) + "/student", Map.of("name", "Name " + number));
  }

  private static void cancelAndErase(Actors actors, Enrollment enrollment) {
    Student student = enrollment.applicant().student();
    String id = student == null ? null : student.id();
    if (id != null && Actors.STUDENTS.contains(id)) {
      LeavingOperations.cancelByStaff(actors, enrollment);
      actors.nowOrOnceHeard(
          () -> {
            erase(actors, id);
            name(actors, enrollment, 0);
          });
    }
  }

  private static void erase(Actors actors, String student) {
    actors.staff.post("/students/erase", Map.of("email", School.addressOf(student)));
  }

  private static Client as(Actors actors, Map<String, ?> claims) {
    return actors.school.anyone().bearing(actors.school.token(claims));
  }

  private static String enrollments(Actors actors) {
    return "/cohorts/" + actors.cohort() + "/enrollments";
  }
}
