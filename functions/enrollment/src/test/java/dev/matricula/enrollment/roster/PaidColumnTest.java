package dev.matricula.enrollment.roster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.shared.testkit.Answer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the cells of the paid column mean. */
class PaidColumnTest extends RosterUploads {
  @ParameterizedTest
  @CsvSource({
    "200, 1.000, An amount or a date",
    "1, 2, An amount or a date",
    "01.02.2027, 2027-02-01, An amount or a date",
    "yes?, partly, must be yes or no",
    "#N/A, #ЗНАЧ!, a formula that failed"
  })
  void whatIsNeitherYesNorNoIsNotGuessed(String ann, String bo, String reason) {
    assertThat(upload(annAndBo("Name;Email;Paid", ann, bo), "").each("items", "reason"))
        .hasSize(2)
        .allSatisfy(each -> assertThat(each).contains(reason));
    assertThat(enrolled("status")).isEmpty();
  }

  @Test
  void aCrossBesideACheckMarkIsNotGuessed() {
    assertThat(upload(annAndBo("Name;Email;Paid", "✓", "x"), "").each("items", "result"))
        .containsExactly("enrolled", "rejected");
  }

  @Test
  void aCrossBesideTheWordPaidIsNotGuessed() {
    assertThat(upload(annAndBo("Name;Email;Paid", "paid", "x"), "").text("items.1.reason"))
        .contains("could be either");
  }

  @Test
  void aTotalBelowThePeopleDoesNotMakeAmountsOfTheirOnes() {
    Answer reply = upload(annAndBo("Name;Email;Paid", "1", "1") + "Total;;2", "");
    assertThat(reply.each("items", "result")).containsExactly("enrolled", "enrolled", "rejected");
  }
}
