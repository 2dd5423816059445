package dev.matricula.enrollment.student;

import static dev.matricula.contracts.Facts.changed;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CORRECTED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.SEAT_HELD;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.Facts;
import dev.matricula.enrollment.EnrollmentFixture;
import dev.matricula.shared.testkit.Answer;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CorrectStudentTest extends EnrollmentFixture {
  @BeforeEach
  void aCohortWithRoom() {
    cohortOf(5);
  }

  private Answer correct(String name, Object... fields) {
    return staff().patch(path(name) + "/student", json(fields));
  }

  private List<String> found(String address) {
    return staff().get("/enrollments?email=" + address).each("items", "enrollment_id");
  }

  @Test
  void whatIsNotCorrectedStays() {
    Outcome corrected =
        given(enroll("ann")).when(() -> correct("ann", "locale", "uk")).then(CORRECTED);

    assertThat(corrected.data(CORRECTED).student())
        .isEqualTo(changed(Facts.student("ann"), "locale", "uk"));
  }

  @Test
  void aCorrectionThatChangesNothingTellsNobody() {
    given(enroll("ann")).when(() -> correct("ann", "name", "Student ann")).then();
  }

  @Test
  void searchAndSightFollowACorrectedAddress() {
    given(enrollByStaff("nan"), correct("nan", "email", "ann@example.com"));

    assertThat(found("ANN@example.com")).containsExactly(id("nan"));
    assertThat(found("nan@example.com")).isEmpty();
    student("ann").get(path("nan")).expect(200);
    student("nan").get(path("nan")).expect(404);
  }

  @Test
  void theOldAddressIsFreeToEnrollAndTheNewOneIsNot() {
    given(enrollByStaff("nan"), correct("nan", "email", "ann@example.com"))
        .when(() -> enroll("ann"))
        .thenRefused("already_enrolled");
    given().when(() -> enroll("nan")).then(SEAT_HELD);
  }

  @Test
  void aCorrectionCannotGiveSomeoneTwoLiveEnrollments() {
    given(enroll("ann"), enroll("bob"))
        .when(() -> correct("ann", "email", "bob@example.com"))
        .thenRefused("already_enrolled");
    given(cancel("bob")).when(() -> correct("ann", "email", "bob@example.com")).then(CORRECTED);
  }

  @Test
  void anEndedEnrollmentCanTakeTheAddressOfALiveOneWithoutHidingIt() {
    given(enrollByStaff("nan"), cancel("nan"), enrollByStaff("ann"))
        .when(() -> correct("nan", "email", "ann@example.com"))
        .then(CORRECTED);
    given().when(() -> enroll("ann")).thenRefused("already_enrolled");
  }

  @Test
  void aCorrectionCannotGiveSomeoneTwoCompletions() {
    given(confirmed("ann"), completed("ann"), confirmed("bob"), completed("bob"), cancel("bob"))
        .when(() -> correct("ann", "email", "bob@example.com"))
        .thenRefused("already_enrolled");
  }

  @Test
  void anAddressThatIsInAnotherCohortByNowIsNoObstacle() {
    given(
            cohort("d", 1),
            confirmed("bob"),
            staff().post(path("bob") + "/transfer", json("cohort_id", "d")),
            enroll("ann"))
        .when(() -> correct("ann", "email", "bob@example.com"))
        .then(CORRECTED);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      {"name": "a@example.com"} | name
      {"name": " "}             | name
      {"name": null}            | name
      {"locale": "English"}     | locale
      {"id": "x"}               | id
      """)
  void aCorrectionThatMakesNoSenseIsRefusedByItsField(String body, String field) {
    given(enroll("ann"));

    assertThat(staff().patch(path("ann") + "/student", body).expect(422).text("field"))
        .isEqualTo(field);
  }

  @Test
  void onlyStaffCorrectAnEnrollment() {
    given(enroll("ann"))
        .when(() -> student("ann").patch(path("ann") + "/student", json("name", "A")))
        .thenRefused("forbidden");
  }
}
