package dev.matricula.certification;

import static dev.matricula.contracts.Facts.certificate;
import static dev.matricula.contracts.Facts.keysOf;
import static dev.matricula.contracts.certification.CertificateEvents.ISSUED;
import static dev.matricula.contracts.certification.CertificateEvents.NAME_NEEDED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.Facts;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;

class IssueCertificateTest extends Graduates {
  @Test
  void completingACourseIssuesACertificateInTheStudentsName() {
    Outcome outcome = given().when(this::completed).then(ISSUED);

    assertThat(outcome.data(ISSUED))
        .isEqualTo(certificate("number", certificateOf("enr_1").text("number")));
    assertThat(certificateOf("enr_1").text("name")).isEqualTo("Student ann");
    assertThat(certificateOf("enr_1").text("status")).isEqualTo("valid");
  }

  @ParameterizedTest
  @NullSource
  @ValueSource(strings = "ann@example.com")
  void aStudentWithNoRealNameIsAskedForOne(String name) {
    given().when(() -> completed("student", named(name))).then(NAME_NEEDED);

    assertThat(certificateOf("enr_1").text("code")).isEqualTo("name_needed");
  }

  @Test
  void completingAgainLaterUnderANewNameAndEnrollmentGivesTheSameCertificate() {
    completed();
    String first = certificateOf("enr_1").body();

    given(after(Duration.ofDays(500)))
        .when(() -> completed("enrollment_id", "enr_2", "student", named("Ann Married")))
        .then();

    assertThat(certificateOf("enr_2").body()).isEqualTo(first);
  }

  @Test
  void aPersonIsKnownByAnyKeyThatTheyHaveCompletedUnder() {
    given(completed("owners", List.of(keysOf("ann").get(1))), completed("enrollment_id", "enr_2"))
        .when(() -> completed("enrollment_id", "enr_3", "owners", List.of(keysOf("ann").get(0))))
        .then();
  }

  @Test
  void aClassmateGetsACertificateOfTheirOwn() {
    given(completed())
        .when(
            () ->
                completed(
                    "enrollment_id",
                    "enr_2",
                    "student",
                    Facts.student("bob"),
                    "owners",
                    keysOf("bob")))
        .then(ISSUED);
  }

  @Test
  void aStudentWhoTransfersAndCompletesAgainHasBothAndIsShownTheLatest() {
    completed();
    String first = link();

    given().when(() -> completed("cohort_id", "d", "cohort_title", "Compilers")).then(ISSUED);

    assertThat(certificateOf("enr_1").text("cohort_title")).isEqualTo("Compilers");
    assertThat(anyone().get(first).text("status")).isEqualTo("valid");
  }

  @Test
  void aStudentWhoWasErasedBeforeTheCompletionWasSentGetsNone() {
    given().when(() -> completed("student", null)).then();

    assertThat(certificateOf("enr_1").text("status")).isEqualTo("erased");
  }
}
