package dev.matricula.enrollment.roster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.shared.testkit.Answer;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What an import tells its caller. */
class RosterReportTest extends RosterUploads {
  @Test
  void theDryRunAndTheImportSayHowManyWillWaitAndWhatWasRead() {
    enroll("early");
    String csv = people("s", 23) + "nobody,Bad Row\n";
    for (String query : List.of("?dry_run=true", "")) {
      Answer reply = upload(csv, query);
      assertThat(reply.number("will_wait")).isEqualTo(4);
      assertThat(reply.text("columns")).isEqualTo("{\"email\":\"email\",\"name\":\"name\"}");
      assertThat(reply.each("items", "name")).startsWith("Student 0").endsWith("Bad Row");
    }
    assertThat(Collections.frequency(enrolled("status"), "waitlisted")).isEqualTo(4);
    assertThat(upload(people("s", 25), "").number("will_wait")).isEqualTo(2);
  }

  @Test
  void thoseWhoHaveAskedButHaveNoSeatYetCountAsAhead() {
    upload(people("a", 12), "");
    assertThat(staff().get("/cohorts/c/enrollments").each("items", "status"))
        .containsOnly("requested");

    assertThat(upload(people("b", 12), "").number("will_wait")).isEqualTo(4);
    assertThat(Collections.frequency(enrolled("status"), "waitlisted")).isEqualTo(4);
  }

  @Test
  void thoseWhoWaitCountAsAheadOfSeatsThatWereJustAdded() {
    given(upload(people("a", 23), ""), settle(), cohortOf(25));

    assertThat(upload(people("b", 3), "?dry_run=true").number("will_wait")).isEqualTo(1);
  }

  @Test
  void aSeatThatWasJustGivenBackCountsAsFree() {
    given(cohortOf(1), enroll("ann"), cancel("ann"));

    assertThat(upload(people("b", 3), "?dry_run=true").number("will_wait")).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({"1, 1200", "5000, 500"})
  void theLongerTheFileTheLessOfEachAddressAndNameIsRepeated(int count, int bytes) {
    String csv = rows(count, n -> n == 0 ? "ann@example.com," + "x".repeat(2000) : "nobody");

    assertThat(upload(csv, "").text("items.0.name"))
        .isEqualTo("x".repeat(bytes - "ann@example.com".length()) + "…");
  }

  @Test
  void aRefusalRepeatsOnlyALittleOfTheFile() {
    Answer reply = upload(("\u0001".repeat(400) + ",").repeat(50), "").expect(422);
    assertThat(reply.text("detail")).contains("The headings").hasSizeLessThan(10_000);
  }
}
