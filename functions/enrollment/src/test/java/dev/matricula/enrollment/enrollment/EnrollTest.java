package dev.matricula.enrollment.enrollment;

import static dev.matricula.contracts.Facts.PRICE;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.REQUESTED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.SEAT_HELD;
import static dev.matricula.shared.testkit.TestPlatform.START;
import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.Facts;
import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.enrollment.EnrollmentFixture;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.domain.Cohort;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EnrollTest extends EnrollmentFixture {
  @Test
  void aFreeSeatIsHeldAtOnce() {
    EnrollmentFacts held =
        given(cohortOf(1)).when(() -> enroll("ann")).then(SEAT_HELD).data(SEAT_HELD);

    assertThat(List.of(held.student(), held.price(), held.payBy()))
        .containsExactly(Facts.student("ann"), PRICE, START.plus(ofDays(2)));
  }

  @Test
  void inAFullCohortTheStudentJoinsTheLineWithoutWritingToTheCohort() {
    given(cohortOf(1), enroll("ann"));
    List<Cohort> before = platform.all(Cohorts.KIND);

    Outcome joined = given().when(() -> enroll("bob")).then(REQUESTED);

    assertThat(joined.answer().text("status")).isEqualTo("requested");
    assertThat(platform.all(Cohorts.KIND)).isEqualTo(before);
  }

  @Test
  void aNewcomerDoesNotPassSomeoneWhoHasNoTicketYet() {
    given(cohortOf(0), enroll("ann"), changeCohort("capacity", 1))
        .when(() -> enroll("bob"))
        .then(REQUESTED);
  }

  @Test
  void whoeverLosesARaceForTheCohortJoinsTheLineAndIsSeatedFromThere() {
    given(cohortOf(5), meanwhile(() -> enroll("bob")))
        .when(() -> enroll("ann"))
        .then(SEAT_HELD, REQUESTED);
    given().when(this::settle).then(SEAT_HELD);
  }

  @Test
  void enrollingTakesOneReadForAllItsItemsAndOneForTheLine() {
    given(cohortOf(5), promoCode("early", "percent_off", 10));

    assertThat(readsOf(() -> enroll("ann").expect(201))).isEqualTo(2);
    assertThat(readsOf(() -> enroll("bob", "promo_code", "early").expect(201))).isEqualTo(2);
  }

  @Test
  void severalApplicationsTakeNoMoreReadsThanOne() {
    String roster = "/cohorts/c/roster?dry_run=true";
    String one = "email,name\na@example.com,A\n";
    given(cohortOf(5));

    assertThat(readsOf(() -> staff().post(roster, one + "b@example.com,B\n").expect(200)))
        .isEqualTo(readsOf(() -> staff().post(roster, one).expect(200)));
  }

  @Test
  void aStudentWhoComesAfterClosingIsRefused() {
    given(cohortOf(5), at(STARTS)).when(() -> enroll("ann")).thenRefused("enrollment_closed");
  }

  @Test
  void thereIsNoEnrollingInACohortThatIsNotThere() {
    given().when(() -> enroll("ann")).thenRefused("not_found");
  }

  @Test
  void aPriceThatHasChangedSinceItWasShownEnrollsNobody() {
    given(cohortOf(5, "price", eur(210)))
        .when(() -> enroll("ann", "expected_price", PRICE))
        .thenRefused("price_changed");
    given().when(() -> enroll("ann", "expected_price", eur(210))).then(SEAT_HELD);
  }

  @Test
  void aStudentHasOneLiveEnrollmentInACohortAndIsToldWhich() {
    Outcome second =
        given(cohortOf(5), enroll("ann"))
            .when(() -> student("ann", "new@example.com").post(ENROLL))
            .thenRefused("already_enrolled");

    assertThat(second.answer().text("enrollment_id")).isEqualTo(id("ann"));
  }

  @Test
  void ofOneStudentsTwoRequestsAtOnceOneIsRefused() {
    given(cohortOf(0), meanwhile(() -> enroll("ann").expect(201)));

    assertThat(enroll("ann").text("code")).isEqualTo("already_enrolled");
  }

  @Test
  void aStudentMayComeBackAfterLeavingUpToAHundredTimes() {
    given(cohortOf(0));

    IntStream.range(0, 100).forEach(n -> given(enroll("ann"), cancel("ann")));

    given().when(() -> enroll("ann")).thenRefused("too_many_enrollments");
    given(enrollByStaff("nan"))
        .when(() -> staff().patch(path("nan") + "/student", json("email", "ann@example.com")))
        .thenRefused("too_many_enrollments");
  }
}
