package dev.matricula.local.simulation;

import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.enrollment.domain.Booking;
import dev.matricula.enrollment.domain.Order;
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
          Operation.onAny(
              EnrollmentStatus.CONFIRMED, 2, (actors, each) -> name(actors, each, actors.below(9))),
          new Operation(1, PeopleOperations::enrollUnverified),
          new Operation(2, actors -> erase(actors, actors.student())),
          Operation.onPaidSeat(2, PeopleOperations::cancelAndErase));

  private PeopleOperations() {}

  private static void hoardSeats(Actors actors) {
    String cohort = actors.cohort();
    for (String alias : List.of("gus+0", "gus+1", "gus+2")) {
      Object form = actors.offers.form(cohort, alias);
      actors.later(
          Duration.ofMillis(20),
          () -> actors.school.student(alias).post(enrollments(cohort), form));
    }
  }

  private static void enrollUnverified(Actors actors) {
    String address = School.addressOf(actors.student());
    as(actors, Map.of("sub", "eve", "email", address, "email_verified", false))
        .post(enrollments(actors.cohort()));
  }

  /** Only Fay does, and only she enrolls herself, so a run knows which enrollments are hers. */
  private static void changeAddress(Actors actors) {
    String cohort = actors.cohort();
    Map<String, Object> form = actors.offers.form(cohort, "fay");
    form.put("promo_code", "free");
    Response enrolled =
        as(actors, Map.of("sub", "fay", "email", "fay@example.com"))
            .post(enrollments(cohort), form);
    if (actors.chance(3)) {
      OrderOperations.place(actors, "fay", cohort, 1);
    }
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

  private static void name(Actors actors, Booking booking, int number) {
    String person = booking instanceof Order ? "/buyer" : "/student";
    actors.staff.patch(Actors.path(booking) + person, Map.of("name", "Name " + number));
  }

  static void cancelAndErase(Actors actors, Booking booking) {
    String name = Actors.nameOf(booking).filter(Actors.STUDENTS::contains).orElse(null);
    if (name != null) {
      actors.bookingsOf(name).stream()
          .filter(each -> each.isLive() && !actors.chance(6))
          .forEach(each -> LeavingOperations.cancelByStaff(actors, each));
      actors.nowOrOnceHeard(
          () -> {
            erase(actors, name);
            name(actors, booking, 0);
          });
    }
  }

  private static void erase(Actors actors, String student) {
    actors.staff.post("/students/erase", Map.of("email", School.addressOf(student)));
  }

  private static Client as(Actors actors, Map<String, ?> claims) {
    return actors.school.anyone().bearing(actors.school.token(claims));
  }

  private static String enrollments(String cohort) {
    return "/cohorts/" + cohort + "/enrollments";
  }
}
