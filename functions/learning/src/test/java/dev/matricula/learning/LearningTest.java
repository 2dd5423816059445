package dev.matricula.learning;

import static dev.matricula.contracts.Facts.cohort;
import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.Facts.keysOf;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CONFIRMED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.TRANSFERRED;

import dev.matricula.contracts.Facts;
import dev.matricula.contracts.enrollment.Student;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.testkit.Answer;
import dev.matricula.shared.testkit.ContextTest;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Unless a test says otherwise, it is about Ann, her enrollment enr_1 and the cohort c. */
abstract class LearningTest extends ContextTest {
  static final String ACCESS = "/enrollments/enr_1/access";
  static final String COMPLETION = "/enrollments/enr_1/completion";

  LearningTest() {
    super(new LearningContext());
  }

  /** Version 2 of the enrollment. */
  Event confirmed(Object... changes) {
    return heard(CONFIRMED, 2, enrollment("confirmed", changes));
  }

  Event transferredTo(String cohortId, long version) {
    return heard(
        TRANSFERRED, version, enrollment("confirmed", "cohort", cohort("cohort_id", cohortId)));
  }

  /** Confirms so many students, and gives their addresses. */
  String[] aClassOf(int size) {
    List<String> ids = IntStream.range(0, size).mapToObj(n -> "s" + n).toList();
    ids.forEach(
        id -> confirmed("enrollment_id", id, "student", Facts.student(id), "owners", keysOf(id)));
    return ids.stream().map(id -> id + "@example.com").toArray(String[]::new);
  }

  Answer complete(String... emails) {
    return lms().post("/cohorts/c/completions", Map.of("emails", List.of(emails)));
  }

  static Student annAt(String email) {
    return Facts.changed(Facts.student("ann"), "email", email);
  }
}
