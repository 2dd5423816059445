package dev.matricula.enrollment.student;

import static dev.matricula.contracts.enrollment.EnrollmentEvents.CORRECTED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.enrollment.EnrollmentFixture;
import dev.matricula.shared.testkit.Answer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What students correct themselves, with PUT /me. */
class ProfileTest extends EnrollmentFixture {
  private Answer annSets(Object... fields) {
    return student("ann").put("/me", json(fields));
  }

  private Answer annMovesTo(String address) {
    return student("ann", address).put("/me", json());
  }

  @Test
  void aChosenNameAndLanguageWinOverTheTokenInLaterEnrollments() {
    given(cohortOf(5), annSets("name", "Ann Lee"), annSets("locale", "uk"));

    assertThat(Stream.of("student.name", "student.locale").map(enroll("ann")::text))
        .containsExactly("Ann Lee", "uk");
  }

  @Test
  void aNewNameLeavesTheChosenLanguage() {
    given(annSets("locale", "uk"));

    assertThat(Stream.of("name", "locale").map(annSets("name", "Ann Lee")::text))
        .containsExactly("Ann Lee", "uk");
  }

  @ParameterizedTest
  @CsvSource({"name, a@example.com", "name, ' '", "locale, English"})
  void aChoiceThatMakesNoSenseIsRefused(String field, String value) {
    given().when(() -> annSets(field, value)).thenRefused("invalid");
  }

  @Test
  void aStudentWhoChoosesNothingGetsNoProfile() {
    given(annSets());

    assertThat(platform.items()).isEmpty();
  }

  @Test
  void everyEnrollmentTakesTheNameButOnlyLiveOnesTheAddress() {
    given(cohortOf(5), named("old", student("ann").post(ENROLL)), cancel("old"), enroll("ann"))
        .when(() -> student("ann", "new@example.com").put("/me", json("name", "Ann Lee")))
        .then(CORRECTED, CORRECTED);

    assertThat(
            Stream.of("old", "ann")
                .map(name -> shown(name, "student.name") + " " + shown(name, "student.email")))
        .containsExactly("Ann Lee ann@example.com", "Ann Lee new@example.com");
  }

  @Test
  void anUnverifiedAddressMovesNothing() {
    given(cohortOf(5), enroll("ann"))
        .when(() -> unverified("ann", "new@example.com").put("/me", json()))
        .thenRefused("email_not_verified");
  }

  @Test
  void ifOneEnrollmentCannotTakeTheAddressNoneDoes() {
    given(
            cohort("a", 5),
            student("ann").post("/cohorts/a/enrollments"),
            cohortOf(5),
            enroll("ann"),
            enrollByStaff("new"))
        .when(() -> annMovesTo("new@example.com"))
        .thenRefused("already_enrolled");
  }

  @Test
  void anErasedEnrollmentGetsNoNameBack() {
    given(
            cohortOf(5),
            enroll("ann"),
            cancel("ann"),
            staff().post("/students/erase", json("email", "ann@example.com")))
        .when(() -> annSets("name", "Ann Lee"))
        .then();
    given()
        .when(() -> staff().patch(path("ann") + "/student", json("name", "Ann Lee")))
        .thenRefused("erased");
  }
}
