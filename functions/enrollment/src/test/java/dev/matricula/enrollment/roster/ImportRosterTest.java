package dev.matricula.enrollment.roster;

import static dev.matricula.contracts.enrollment.EnrollmentEvents.REQUESTED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.shared.testkit.Answer;
import dev.matricula.shared.testkit.TestPlatform;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImportRosterTest extends RosterUploads {
  private static final String ANN_AND_BOB =
      "email,name\nann@example.com,Ann\nbob@example.com,Bob\n";

  private List<String> results(String csv, String query) {
    return upload(csv, query).expect(200).each("items", "result");
  }

  @Test
  void aRepeatedOrBadRowIsReportedByTheNumberThatASpreadsheetShows() {
    Answer reply =
        upload(
            """
        email,name,paid
        ann@example.com,Ann,

        ANN@example.com,Ann again,
        bob,Bob,
        cy@example.com,Cy,maybe
        di@example.com,Lee, Di,no
        """,
            "");
    assertThat(reply.each("items", "row")).containsExactly("2", "4", "5", "6", "7");
    assertThat(reply.each("items", "result"))
        .containsExactly("enrolled", "skipped", "rejected", "rejected", "rejected");
    assertThat(reply.each("items", "reason").toString())
        .contains("row 2", "email must", "paid must", "more cells");
  }

  @Test
  void aSecondRunAddsNobodyAndBringsBackNobodyWhoHasLeft() {
    List<String> ids = upload(ANN_AND_BOB, "").each("items", "enrollment_id");

    Outcome again =
        given(settle(), staff().post("/enrollments/" + ids.get(0) + "/cancel"))
            .when(() -> upload(ANN_AND_BOB, ""))
            .then();

    assertThat(again.answer().each("items", "result")).containsExactly("skipped", "skipped");
    assertThat(again.answer().each("items", "enrollment_id")).isEqualTo(ids);
    assertThat(enrolled("status")).containsExactly("cancelled", "pending_payment");
  }

  @Test
  void aCancelledCohortTakesNoRoster() {
    given(staff().post("/cohorts/c/cancel"))
        .when(() -> upload(ANN_AND_BOB, ""))
        .thenRefused("cohort_cancelled");
  }

  @Test
  void afterClosingRowsBeyondTheFreeSeatsAreRejectedUntilThereIsRoom() {
    cohortOf(1, "starts_at", TestPlatform.START).expect(200);
    assertThat(results(ANN_AND_BOB, "")).containsExactly("enrolled", "rejected");
    given(settle(), cohortOf(2, "starts_at", TestPlatform.START));
    assertThat(results(ANN_AND_BOB, "")).containsExactly("skipped", "enrolled");
    assertThat(enrolled("status")).containsExactly("pending_payment", "pending_payment");
  }

  @Test
  void afterClosingADryRunForetellsWhoFindsNoSeatAndWhoNeedsNone() {
    String csv = ANN_AND_BOB + "cy@example.com,Cy";

    Outcome foretold =
        given(enroll("cy"), cohortOf(2, "starts_at", TestPlatform.START))
            .when(() -> upload(csv, "?dry_run=true"))
            .then();

    assertThat(foretold.answer().each("items", "result"))
        .containsExactly("enrolled", "rejected", "skipped");
    assertThat(foretold.answer().text("items.1.reason")).contains("no seat is free");
  }

  @Test
  void aDryRunForetellsTheResultAndChangesNothing() {
    String csv = "email,name,promo_code\nann@example.com,Ann,one\nbob@example.com,Bob,one\n";

    Outcome foretold =
        given(staff().put("/promo-codes/one", Map.of("percent_off", 10, "max_uses", 1)))
            .when(() -> upload(csv, "?dry_run=true"))
            .then();

    assertThat(foretold.answer().each("items", "result")).containsExactly("enrolled", "rejected");
    assertThat(foretold.answer().each("items", "enrollment_id")).containsOnly("null");
    assertThat(enrolled("status")).isEmpty();
    assertThat(results(csv, "")).containsExactly("enrolled", "rejected");
  }

  @Test
  void aMisspeltDryRunImportsNobody() {
    assertRefused(upload(ANN_AND_BOB, "?dryrun=true"), 422, "invalid", "dryrun");
  }

  @ParameterizedTest
  @CsvSource({"'', false", "?notify=false, true"})
  void staffSayWhetherThePeopleAreToBeTold(String query, boolean quiet) {
    Outcome outcome = given().when(() -> upload(ANN_AND_BOB, query)).then(REQUESTED, REQUESTED);

    assertThat(outcome.data(REQUESTED).quiet()).isEqualTo(quiet);
  }
}
