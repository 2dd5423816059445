package dev.matricula.enrollment.enrollment;

import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CONFIRMED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.SEAT_HELD;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.Student;
import dev.matricula.enrollment.EnrollmentFixture;
import dev.matricula.shared.auth.Caller;
import dev.matricula.shared.kernel.EmailAddress;
import dev.matricula.shared.testkit.Answer;
import dev.matricula.shared.testkit.Visitor;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WhoEnrollsTest extends EnrollmentFixture {
  @BeforeEach
  void aCohortWithRoom() {
    cohortOf(20);
  }

  private Answer enrollAs(String address) {
    return named(address, student(address, address).post(ENROLL));
  }

  @Test
  void aStudentEnrollsOnlyUnderAVerifiedAddress() {
    Visitor noAddress = signedIn(new Caller("eve", null, false, null, null, List.of()));

    given()
        .when(() -> noAddress.post(ENROLL, json("student", json("email", "ann@example.com"))))
        .thenRefused("email_not_verified");
    given()
        .when(() -> unverified("eve", "ann@example.com").post(ENROLL))
        .thenRefused("email_not_verified");
  }

  @ParameterizedTest
  @CsvSource({"id, bob", "email, bob@example.com"})
  void onlyStaffEnrollSomeoneElse(String field, String value) {
    Outcome refused =
        given().when(() -> enroll("ann", "student", json(field, value))).thenRefused("forbidden");

    assertThat(refused.answer().text("field")).isEqualTo("student." + field);
  }

  @Test
  void aStudentMayNameThemselvesAndChooseANameAndLanguage() {
    Student ann = new Student("ann", "Ann Lee", new EmailAddress("ann@example.com"), "uk");

    assertThat(given().when(() -> enroll("ann", "student", ann)).data(SEAT_HELD).student())
        .isEqualTo(ann);
  }

  @Test
  void staffMustGiveTheAddressOfSomeoneElse() {
    assertThat(staff().post(ENROLL, json("student", json("id", "bob"))).expect(422).text("field"))
        .isEqualTo("student.email");
  }

  @Test
  void staffWhoNameNobodyEnrollThemselves() {
    assertThat(staff().post(ENROLL).text("student.id")).isEqualTo("staff-1");
  }

  @Test
  void aNameThatCouldNotBeReadBackIsNeverStored() {
    Visitor odd =
        signedIn(
            new Caller(
                "odd", new EmailAddress("odd@example.com"), true, "O\u0001dd", null, List.of()));

    assertThat(odd.post(ENROLL).expect(422).text("field")).isEqualTo("student.name");
  }

  @Test
  void someoneEnrolledByAddressOwnsItOnSigningInWithThatAddressVerified() {
    given(enrollByStaff("Ann"));

    unverified("eve", "ann@example.com").get(path("Ann")).expect(404);
    assertThat(student("ann").get("/me/enrollments").each("items", "enrollment_id"))
        .containsExactly(id("Ann"));
    assertThat(enroll("ann").expect(409).text("enrollment_id")).isEqualTo(id("Ann"));
  }

  @ParameterizedTest
  @CsvSource({
    "me+1@example.com, me+2@example.com, me+3@example.com",
    "me@example.com, me+a@example.com, me+b+c@example.com",
    "a.b@gmail.com, ab+1@googlemail.com, ab@gmail.com"
  })
  void oneMailboxHasAtMostTwoUnpaidPlaces(String first, String second, String third) {
    given(enrollAs(first), enrollAs(second))
        .when(() -> enrollAs(third))
        .thenRefused("too_many_unpaid");
    given(confirm(first)).when(() -> enrollAs(third)).then(SEAT_HELD);
  }

  @Test
  void aPlaceThatWasGivenUpNoLongerCountsAgainstItsMailbox() {
    given(enroll("me+1"), enroll("me+2"), cancel("me+1"))
        .when(() -> enroll("me+3"))
        .then(SEAT_HELD);
  }

  @Test
  void placesThatStaffGiveNeitherCountNorAreLimited() {
    given(enrollByStaff("me+1"), enroll("me+2"), enroll("me+3"))
        .when(() -> enrollByStaff("me+4"))
        .then(SEAT_HELD);
  }

  @Test
  void aPlaceWithNothingToPayIsNotLimited() {
    given(enroll("me+1"), enroll("me+2"), changeCohort("price", eur(0)))
        .when(() -> enroll("me+3"))
        .then(CONFIRMED);
  }
}
