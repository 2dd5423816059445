package dev.matricula.certification;

import static dev.matricula.certification.Graduates.named;
import static dev.matricula.contracts.Facts.ID;
import static dev.matricula.contracts.Facts.access;
import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.shared.testkit.TestPlatform.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.EndReason;
import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.shared.json.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Events come in any order, and more than once. */
class KnownEnrollmentTest {
  private static final Certificate NAMELESS = Certificate.draft(access(), "1", START).earnedBy(ID);
  private static final KnownEnrollment ANN = KnownEnrollment.empty(ID).correct(nameIs("Ann"), 5);

  private static EnrollmentFacts nameIs(String name) {
    return enrollment("confirmed", "student", named(name));
  }

  @ParameterizedTest
  @CsvSource({"4, Ann", "5, Ann", "6, Anne"})
  void onlyALaterCorrectionReplacesAnEarlierOne(long version, String name) {
    assertThat(ANN.correct(nameIs("Anne"), version).applyTo(NAMELESS).name()).isEqualTo(name);
  }

  @Test
  void aCorrectionThatNamesNoStudentChangesNothing() {
    assertThat(ANN.correct(enrollment("confirmed", "student", null), 6)).isEqualTo(ANN);
  }

  @Test
  void anErasureDropsTheNameAndNoCorrectionBringsOneBack() {
    assertThat(Json.write(ANN.erase().correct(nameIs("Anne"), 6))).doesNotContain("Ann");
  }

  @Test
  void anErasureOutweighsARevocation() {
    KnownEnrollment both = ANN.erase().withRevokedBy(EndReason.CANCELLED_BY_STAFF);

    assertThat(both.applyTo(NAMELESS).status()).isEqualTo(Certificate.Status.ERASED);
  }
}
