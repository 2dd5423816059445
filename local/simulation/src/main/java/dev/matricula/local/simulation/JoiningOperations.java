package dev.matricula.local.simulation;

import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** How students come to a cohort: with codes and plans, by application, or through staff. */
final class JoiningOperations {
  static final Operation ENROLL = new Operation(12, JoiningOperations::enroll);

  static final List<Operation> ALL =
      List.of(
          ENROLL,
          new Operation(2, actors -> enrollByStaff(actors, actors.cohort(), actors.student())),
          new Operation(
              3, actors -> enrollWith(actors, "ours", actors.pick(List.of("ann", "bob", "ed")))),
          new Operation(1, JoiningOperations::deleteCode),
          new Operation(2, JoiningOperations::enrollBadly),
          new Operation(4, JoiningOperations::takeApplications),
          Operation.on(EnrollmentStatus.APPLIED, 2, JoiningOperations::decide));

  private JoiningOperations() {}

  private static void enroll(Actors actors) {
    String name = actors.student();
    String cohort = actors.cohort();
    Map<String, Object> body = actors.offers.form(cohort, name);
    if (actors.chance(3)) {
      body.put("promo_code", actors.pick(List.of("half", "half", "half", "tiny", "typo")));
    } else if (actors.chance(6)) {
      body.put("expected_price", Actors.PRICE.withAmount(actors.chance(3) ? 900 : 1000));
    }
    if (actors.chance(4)) {
      body.put("plan", actors.chance(3) ? "dozen" : actors.offers.plan());
    }
    Client student = actors.school.student(name);
    Response reply =
        actors.chance(3)
            ? actors.keyed(student, path(cohort), body)
            : student.post(path(cohort), body);
    if (reply.status() == 201 && actors.staging.made(reply, "enrollment_id").isEmpty()) {
      throw new AssertionError(
          "promise 7: " + reply.text("enrollment_id") + ": was acknowledged but not stored");
    }
  }

  private static void enrollByStaff(Actors actors, String cohort, String student) {
    actors.staff.post(path(cohort), Map.of("student", Map.of("email", School.addressOf(student))));
  }

  private static void enrollWith(Actors actors, String code, String student) {
    String cohort = actors.cohort();
    Map<String, Object> form = actors.offers.form(cohort, student);
    form.put("promo_code", code);
    actors.school.student(student).post(path(cohort), form);
  }

  private static void deleteCode(Actors actors) {
    for (int before = 0; before < 2; before++) {
      actors.world.within(
          Duration.ofMillis(20), () -> enrollWith(actors, "gone", actors.student()));
    }
    actors.later(
        Duration.ofMillis(5), () -> actors.staff.send("DELETE", "/promo-codes/gone", null));
    actors.later(Staging.SOON, () -> enrollWith(actors, "gone", actors.stranger()));
  }

  private static void enrollBadly(Actors actors) {
    String cohort = actors.cohort();
    String student = actors.stranger();
    for (String field : List.of("accept_terms", "answers", "plan")) {
      Map<String, Object> form = actors.offers.form(cohort, student);
      if (form.remove(field) == null) {
        form.put(field, field.equals("plan") ? "typo" : Map.of("badge", "Not asked for"));
      }
      actors.school.student(student).post(path(cohort), form);
    }
  }

  /** Some apply, and staff decide in any order, at times after closing or cancelling. */
  private static void takeApplications(Actors actors) {
    String cohort = actors.cohort();
    actors.staff.patch("/cohorts/" + cohort, Map.of("admission", "approval"));
    for (int applicants = 0; applicants < 3; applicants++) {
      actors
          .staging
          .made(apply(actors, cohort, actors.outsider(cohort)), "enrollment_id")
          .ifPresent(
              each ->
                  actors.world.within(
                      Duration.ofSeconds(20), () -> decide(actors, (Enrollment) each)));
    }
    OrderOperations.place(actors, actors.student(), cohort, 1);
    actors.staff.patch("/cohorts/" + cohort, Map.of("admission", "open"));
    if (actors.chance(6)) {
      actors.staff.patch("/cohorts/" + cohort, Map.of("closes_at", actors.world.now()));
    }
  }

  private static Response apply(Actors actors, String cohort, String student) {
    return actors.school.student(student).post(path(cohort), actors.offers.form(cohort, student));
  }

  /** A colleague may decide too, and whoever is rejected tries again. */
  private static void decide(Actors actors, Enrollment applied) {
    boolean rejects = actors.chance(3);
    actors.staff.post(Actors.path(applied) + (rejects ? "/reject" : "/approve"));
    if (actors.chance(3)) {
      actors.staff.post(Actors.path(applied) + (actors.chance(2) ? "/reject" : "/approve"));
    }
    String cohort = applied.cohortId().value();
    String student = Actors.nameOf(applied).orElse(null);
    if (rejects && student != null) {
      apply(
          actors,
          cohort,
          actors.chance(4) && !student.equals("fay") ? student + "+again" : student);
      if (actors.chance(3)) {
        enrollByStaff(actors, cohort, student);
      }
    }
  }

  private static String path(String cohort) {
    return "/cohorts/" + cohort + "/enrollments";
  }
}
