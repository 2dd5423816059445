package dev.matricula.enrollment.cohort;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.enrollment.EnrollmentFixture;
import dev.matricula.shared.testkit.Visitor;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class UnlistedCohortTest extends EnrollmentFixture {
  @BeforeEach
  void cIsUnlistedBetweenTwoThatAreListed() {
    given(cohort("a", 1), cohortOf(5, "listed", false), cohort("d", 1));
  }

  private static List<String> listedFor(Visitor visitor) {
    return visitor.get("/cohorts").each("items", "cohort_id");
  }

  @Test
  void onlyStaffFindItInTheList() {
    assertThat(listedFor(anyone())).containsExactly("a", "d");
    assertThat(listedFor(student("ann"))).containsExactly("a", "d");
    assertThat(listedFor(staff())).containsExactly("a", "c", "d");
  }

  @Test
  void itsLinkStillWorks() {
    anyone().get("/cohorts/c").expect(200);
    anyone().get("/cohorts/c/quote").expect(200);
    enroll("ann").expect(201);
  }

  @Test
  void neitherAShortPageNorACursorGivesItAway() {
    String cursor = anyone().get("/cohorts?limit=1").text("next_cursor");

    assertThat(
            fields(
                anyone().get("/cohorts?limit=1&cursor=" + cursor),
                "items.0.cohort_id",
                "next_cursor"))
        .containsExactly("d", "null");
    assertThat(staff().get("/cohorts?limit=1&cursor=" + cursor).each("items", "cohort_id"))
        .containsExactly("c");
  }

  @Test
  void aCohortCanBeListedAndUnlistedAtAnyTime() {
    given(changeCohort("listed", true), cohort("a", 1, "listed", false));

    assertThat(listedFor(anyone())).containsExactly("c", "d");
    assertThat(listedFor(staff())).containsExactly("a", "c", "d");
  }

  @Test
  void itsIdIsTakenInAnyCase() {
    given().when(() -> cohort("C", 1)).thenRefused("cohort_id_taken");
  }

  @Test
  void aPageOfCohortsIsReadWithItsTextsInTwoRoundTrips() {
    assertThat(readsOf(() -> staff().get("/cohorts").expect(200))).isEqualTo(2);
  }
}
