package dev.matricula.local.simulation;

import dev.matricula.certification.Certificates;
import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.enrollment.Student;
import dev.matricula.enrollment.domain.Booking;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.Order;
import dev.matricula.enrollment.domain.Stage;
import dev.matricula.local.web.School;
import dev.matricula.local.world.Messaging;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What students and staff do with seats, courses and records. */
final class SchoolOperations {
  static final String ROSTER_HEADER = "email,name,student_id,paid\n";
  static final Operation CANCEL = new Operation(6, LeavingOperations::cancel);

  static final List<Operation> ALL =
      List.of(
          CANCEL,
          new Operation(3, SchoolOperations::importRoster),
          new Operation(2, actors -> actors.offers.put(actors.cohort(), actors.below(5))),
          Operation.on(
              EnrollmentStatus.PENDING_PAYMENT,
              2,
              (actors, each) -> extend(actors, each, 1 + actors.below(300))),
          Operation.on(EnrollmentStatus.CONFIRMED, 3, SchoolOperations::transfer),
          Operation.on(EnrollmentStatus.CONFIRMED, 4, SchoolOperations::complete),
          new Operation(2, actors -> completeAll(actors, actors.cohort(), Actors.STUDENTS)),
          Operation.on(EnrollmentStatus.CONFIRMED, 3, SchoolOperations::repeatCourse),
          new Operation(3, SchoolOperations::changeCohort),
          Operation.onPaidSeat(5, LeavingOperations::withdraw),
          Operation.onPaidSeat(2, LeavingOperations::cancelTwice),
          new Operation(2, LeavingOperations::leavePaidOutside),
          Operation.on(EnrollmentStatus.EXPIRED, 1, LeavingOperations::cancelByStaff),
          Operation.onPaidSeat(3, LeavingOperations::cancelGraduate),
          new Operation(1, actors -> amendCertificate(actors, "/rename", "name", "Corrected")),
          new Operation(1, actors -> amendCertificate(actors, "/revoke", "reason", "Cheated")),
          Operation.on(EnrollmentStatus.PENDING_PAYMENT, 4, SchoolOperations::raceTheDeadline),
          new Operation(1, LeavingOperations::cancelCohort),
          new Operation(
              1, actors -> actors.staff.post("/ops/rebuild", Map.of("cohort_id", actors.cohort()))),
          new Operation(2, SchoolOperations::repeatEvent));

  private SchoolOperations() {}

  static void extend(Actors actors, Booking booking, int seconds) {
    Instant payBy = actors.world.now().plusSeconds(seconds);
    actors.staff.post(Actors.path(booking) + "/extend", Map.of("pay_by", payBy));
  }

  static void transfer(Actors actors, Enrollment enrollment) {
    String other = enrollment.cohortId().value().equals("a") ? "b" : "a";
    actors.keyed(actors.staff, Actors.path(enrollment) + "/transfer", Map.of("cohort_id", other));
  }

  private static void complete(Actors actors, Enrollment enrollment) {
    actors.staff.post(Actors.path(enrollment) + "/completion");
  }

  private static void completeAll(Actors actors, String cohort, List<String> students) {
    List<String> emails = students.stream().map(School::addressOf).toList();
    actors.staff.post("/cohorts/" + cohort + "/completions", Map.of("emails", emails));
  }

  private static void changeCohort(Actors actors) {
    Instant soon = actors.world.now().plusSeconds(actors.below(300) - 100L);
    String path = "/cohorts/" + actors.cohort();
    List<Map<String, Object>> changes =
        List.of(
            Map.of("refund_until", soon),
            Map.of("starts_at", soon),
            Map.of("price", Actors.PRICE.withAmount(900)),
            Map.of("external_id", actors.world.newId()),
            Map.of("classroom_url", "https://lms.example/" + actors.below(9)));
    actors.staff.patch(path, actors.pick(changes));
  }

  private static void amendCertificate(Actors actors, String action, String field, String value) {
    actors
        .one(actors.state.all(Certificates.KIND))
        .map(each -> "/certificates/" + each.number() + action)
        .ifPresent(path -> actors.staff.post(path, Map.of(field, value)));
  }

  private static void repeatEvent(Actors actors) {
    Messaging messaging = actors.world.messaging();
    actors.one(messaging.published()).ifPresent(messaging::publish);
  }

  /** Staff extend, cancel or give credit, or the money comes, just as the saga begins to close. */
  static void raceTheDeadline(Actors actors, Booking booking) {
    if (booking.stage() instanceof Stage.Held held) {
      Instant timer = held.payBy().truncatedTo(ChronoUnit.SECONDS).plusSeconds(1);
      Instant at = timer.plus(actors.world.upTo(Duration.ofMillis(300)));
      actors.world.after(
          Duration.between(actors.world.now(), at),
          () -> {
            switch (actors.below(booking instanceof Order ? 5 : 3)) {
              case 0 -> extend(actors, booking, 60);
              case 1 -> LeavingOperations.cancelByStaff(actors, booking);
              case 2 -> MoneyOperations.payAnyAmount(actors, booking);
              default ->
                  actors.staff.post(
                      Actors.path(booking) + "/credit", Map.of("pay_by", at.plusSeconds(60)));
            }
          });
    }
  }

  /** Now and then it is long enough to take several transactions, and a roll call several pages. */
  private static void importRoster(Actors actors) {
    Stream<String> guests =
        IntStream.range(0, actors.chance(40) ? 24 : 0).mapToObj(n -> "guest" + n);
    String rows =
        Stream.concat(Stream.generate(actors::student).limit(3).distinct(), guests)
            .map(name -> rosterRow(name, actors.chance(2)))
            .collect(Collectors.joining());
    actors.staff.post(
        "/cohorts/" + actors.cohort() + "/roster?notify=" + actors.chance(2), ROSTER_HEADER + rows);
    actors.later(Duration.ofSeconds(5), () -> LeavingOperations.shortenTheLine(actors));
  }

  static String rosterRow(String name, boolean paid) {
    String id = Actors.STUDENTS.contains(name) ? name : "";
    return "%s,Student %s,%s,%s\n".formatted(School.addressOf(name), name, id, paid ? "yes" : "no");
  }

  /** A student completes, leaves, comes back with nothing to pay, and completes again. */
  private static void repeatCourse(Actors actors, Enrollment old) {
    complete(actors, old);
    LeavingOperations.cancelByStaff(actors, old);
    Student student = old.applicant().student();
    String cohort = old.cohortId().value();
    for (String name : Actors.STUDENTS) {
      if (student != null && student.email().value().equals(School.addressOf(name))) {
        actors.staff.post(
            "/cohorts/" + cohort + "/enrollments",
            Map.of("student", Map.of("email", student.email()), "promo_code", "free"));
        actors.world.within(
            Duration.ofSeconds(20), () -> completeAll(actors, cohort, List.of(name)));
      }
    }
  }
}
