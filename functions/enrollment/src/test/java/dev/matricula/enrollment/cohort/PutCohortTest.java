package dev.matricula.enrollment.cohort;

import static dev.matricula.contracts.enrollment.CohortEvents.UPDATED;
import static dev.matricula.shared.testkit.TestPlatform.START;
import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.enrollment.EnrollmentFixture;
import dev.matricula.shared.testkit.Answer;
import dev.matricula.shared.testkit.Visitor;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PutCohortTest extends EnrollmentFixture {
  private static final String LINK = "https://lms.example/c";

  @Test
  void aNewCohortIsAnnouncedAndListed() {
    Outcome created = given().when(() -> cohortOf(5).expect(201)).then(UPDATED);

    assertThat(created.data(UPDATED).capacity()).isEqualTo(5);
    assertThat(anyone().get("/cohorts").each("items", "cohort_id")).containsExactly("c");
  }

  @Test
  void theSameTermsAgainChangeNothing() {
    given(cohortOf(5)).when(() -> cohortOf(5).expect(200)).then();
  }

  @Test
  void newTermsAreTheNextRevision() {
    Outcome changed = given(cohortOf(5)).when(() -> changeCohort("title", "New")).then(UPDATED);

    assertThat(changed.data(UPDATED).revision()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({
    "title, ' '",
    "capacity, 100001",
    "external_id, ' '",
    "classroom_url, nowhere",
    "payment_window, PT0.9S",
    "payment_window, P180DT1S",
    "opens_at, 2030-02-01T00:00:00Z"
  })
  void termsThatMakeNoSenseAreRefusedByTheirField(String field, String value) {
    Object given = field.equals("capacity") ? Integer.valueOf(value) : value;

    assertThat(cohortOf(5, field, given).expect(422).text("field")).isEqualTo(field);
  }

  @ParameterizedTest
  @ValueSource(strings = {"PT1S", "P180D"})
  void aPaymentWindowIsFromASecondTo180Days(String window) {
    given().when(() -> cohortOf(5, "payment_window", window)).then(UPDATED);
  }

  @Test
  void anIdThatDiffersFromAnotherOnlyInCaseIsRefused() {
    given(cohort("python", 1), cohort("java", 1))
        .when(() -> cohort("Python", 1))
        .thenRefused("cohort_id_taken");
  }

  @Test
  void ofTwoSuchIdsAtOnceOneIsRefused() {
    meanwhile(() -> cohort("python", 1).expect(201));

    assertThat(cohort("Python", 1).text("code")).isEqualTo("cohort_id_taken");
  }

  @Test
  void onlyStaffSeeTheClassroomsLink() {
    given(cohortOf(5, "classroom_url", LINK));

    assertThat(staff().get("/cohorts/c").text("classroom_url")).isEqualTo(LINK);
    assertThat(anyone().get("/cohorts/c").body() + student("ann").get("/cohorts").body())
        .doesNotContain("classroom_url");
  }

  @Test
  void aRoundTripChangesOnlyWhatWasEditedWhoeverReadIt() {
    String expected = cohortOf(5, "classroom_url", LINK).body().replace("Systems", "New");

    for (Visitor reader : List.of(staff(), anyone(), student("ann"))) {
      String edited = reader.get("/cohorts/c").body().replace("Systems", "New");
      assertThat(staff().put("/cohorts/c", edited).expect(200).body()).isEqualTo(expected);
    }
  }

  @Test
  void twoEditorsCannotOverwriteEachOtherUnseen() {
    Visitor editor = staff().with("If-Match", cohortOf(5).headers().get("ETag"));

    given(enroll("ann"), editor.patch("/cohorts/c", json("title", "First")));

    editor.put("/cohorts/c", terms(9)).expect(412);
    editor.patch("/cohorts/c", json("title", "Second")).expect(412);
    staff().with("If-None-Match", "*").put("/cohorts/c", terms(9)).expect(412);
    assertThat(staff().get("/cohorts/c").text("title")).isEqualTo("First");
  }

  @Test
  void aPatchMergesAndANullRemoves() {
    given(cohortOf(5, "classroom_url", LINK));

    Answer patched = changeCohort("price", json("amount", 500), "classroom_url", null);

    assertThat(
            Stream.of("price.amount", "price.currency", "classroom_url", "capacity")
                .map(patched::text))
        .containsExactly("500", "EUR", "null", "5");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      {"titel": "A"}                 | titel
      {"title": null}                | title
      {"cancelled": true}            | cancelled
      {"capacity": 1, "capacity": 2} | capacity
      """)
  void aPatchRefusesWhatItCannotDo(String patch, String field) {
    given(cohortOf(5));

    assertThat(staff().patch("/cohorts/c", patch).expect(422).text("field")).isEqualTo(field);
  }

  @Test
  void datesThatStoodAtTheStartMoveWithItAndOthersStay() {
    Instant later = STARTS.plus(ofDays(30));
    given(cohortOf(5, "closes_at", START));

    Answer moved = changeCohort("starts_at", later);

    assertThat(Stream.of("closes_at", "refund_until").map(moved::text).map(Instant::parse))
        .containsExactly(START, later);
  }
}
