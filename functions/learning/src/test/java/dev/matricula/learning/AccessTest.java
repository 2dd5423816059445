package dev.matricula.learning;

import static dev.matricula.contracts.Facts.cohort;
import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CANCELLED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CONFIRMED;
import static dev.matricula.contracts.learning.AccessEvents.OPENED;

import dev.matricula.shared.testkit.ContextTest;
import org.junit.jupiter.api.Test;

class AccessTest extends ContextTest {
  AccessTest() {
    super(new LearningContext());
  }

  @Test
  void aConfirmationOpensAccess() {
    given()
        .when(
            () ->
                heard(
                    CONFIRMED,
                    2,
                    enrollment("confirmed", "cohort", cohort("external_id", "CS-101"))))
        .then(OPENED);
  }

  @Test
  void aConfirmationThatComesAfterItsCancellationOpensNothing() {
    given(heard(CANCELLED, 3, enrollment("cancelled")))
        .when(() -> heard(CONFIRMED, 2, enrollment("confirmed")))
        .then();
  }

  @Test
  void anotherStudentsAccessLooksLikeNone() {
    given(
            heard(CONFIRMED, 2, enrollment("confirmed")),
            student("ann").get("/enrollments/enr_1/access"))
        .when(() -> student("bob").get("/enrollments/enr_1/access"))
        .thenRefused("not_found");
  }
}
