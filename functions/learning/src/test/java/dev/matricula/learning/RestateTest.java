package dev.matricula.learning;

import static dev.matricula.contracts.Facts.access;
import static dev.matricula.contracts.Facts.cohort;
import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.RESTATED;
import static dev.matricula.contracts.learning.AccessEvents.CLOSED;
import static dev.matricula.contracts.learning.AccessEvents.COURSE_RESTATED;
import static dev.matricula.contracts.learning.AccessEvents.OPENED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.CohortFacts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A rebuild states each enrollment again, at the version that it has. */
class RestateTest extends LearningTest {
  @Test
  void accessThatIsRightIsLeftAlone() {
    given(confirmed()).when(() -> heard(RESTATED, 2, enrollment("confirmed"))).then();
  }

  @Test
  void aCourseThatChangedWithoutANewVersionMovesNobody() {
    CohortFacts moved = cohort("revision", 2, "external_id", "CS-102");
    given(confirmed())
        .when(() -> heard(RESTATED, 2, enrollment("confirmed", "cohort", moved)))
        .then();
  }

  @Test
  void aConfirmationThatWasMissedOpensAccess() {
    given().when(() -> heard(RESTATED, 2, enrollment("confirmed"))).then(OPENED);
  }

  @Test
  void anErasedStudentsPassThatTheFirstReleaseLeftOpenIsClosed() {
    Pass left = new Pass(access("student", null), 1, 3, true, true, null, false);
    platform.transactions().run(work -> work.put(Pass.KIND, left));
    given().when(() -> heard(RESTATED, 3, enrollment("confirmed", "student", null))).then(CLOSED);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void aCompletionIsStatedAgainWhateverTheEnrollmentsVersion(long version) {
    Outcome outcome =
        given(confirmed(), lms().post(COMPLETION))
            .when(() -> heard(RESTATED, version, enrollment("confirmed")))
            .then(COURSE_RESTATED);
    assertThat(outcome.data(COURSE_RESTATED)).isEqualTo(access());
  }
}
