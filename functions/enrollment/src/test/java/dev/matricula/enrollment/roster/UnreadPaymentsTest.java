package dev.matricula.enrollment.roster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.shared.testkit.Answer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Other columns that may say who has paid. */
class UnreadPaymentsTest extends RosterUploads {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Maksettu | yes | no
      Fee | ✓ | ''
      Not paid | 0 | 1
      Status | paid | unpaid
      Notes | bezahlt | call her on Monday
      Amount paid | 200 | ''
      Дата оплати | 01.02.2027 | ''
      """)
  void anUnknownColumnThatMaySayWhoPaidStopsTheImportUntilItIsIgnored(
      String heading, String ann, String bo) {
    String csv = annAndBo("Name;Email;" + heading, ann, bo);
    assertRefused(upload(csv, ""), 422, "unmapped_column", "\"" + heading + "\"");
    upload(csv, columns(heading + ":ignore")).expect(200);
    assertThat(enrolled("status")).containsExactly("pending_payment", "pending_payment");
  }

  @ParameterizedTest
  @CsvSource({"Room, yes, East", "Notes, x, x", "Amount paid, -, -", "Amount paid, '', ''"})
  void strayAnswersAndPlaceholdersDoNotStopIt(String heading, String ann, String bo) {
    upload(annAndBo("Name;Email;" + heading, ann, bo), "").expect(200);
  }

  @ParameterizedTest
  @CsvSource({"0, 1, 2, 200", "0, 1, 1, 422", "yes, no, 2, 422", "x, x, x, 422"})
  void zeroAndOneAreAnswersExceptAmongOtherNumbers(String ann, String bo, String cy, int status) {
    upload(annAndBo("Name;Email;Spring", ann, bo) + "Cy;cy@example.com;" + cy, "").expect(status);
  }

  @ParameterizedTest
  @CsvSource({
    "Оплата, no;так, no;ні",
    "Status, no;paid, no;unpaid",
    "Deposit paid, yes;yes, no;yes",
    "Payment date, ;1/2/2027, ;"
  })
  void aSecondColumnThatContradictsPaidStopsTheImport(String heading, String ann, String bo) {
    assertRefused(
        upload(annAndBo("Name;Email;Paid;" + heading, ann, bo), ""),
        422,
        "ambiguous_column",
        "\"Paid\"",
        "\"" + heading + "\"");
  }

  @Test
  void besidePaidAColumnThatAgreesOrAsksSomethingElseIsIgnored() {
    assertAnnHasPaidAndBoHasNot(
        upload(annAndBo("Name;Email;Paid;Status;Newsletter", "yes;paid;no", "no;unpaid;yes"), ""));
  }

  @ParameterizedTest
  @CsvSource({
    "Payment date, yes;1/2/2027, no;",
    "Room, yes;12, ;14",
    "Payment note, yes;cash, ;later"
  })
  void besidePaidAnAmountOrADateMattersOnlyIfItIsAboutPayingAndPaidIsEmpty(
      String heading, String ann, String bo) {
    assertAnnHasPaidAndBoHasNot(upload(annAndBo("Name;Email;Paid;" + heading, ann, bo), ""));
  }

  @Test
  void anEmptyPaidCellIsContradictedByAYesBesideIt() {
    assertRefused(
        upload(annAndBo("Name;Email;Paid;Status", ";paid", ";"), ""),
        422,
        "ambiguous_column",
        "row 2");
  }

  @Test
  void aPaidCellThatCannotBeReadRejectsOnlyItsOwnRow() {
    Answer reply = upload(annAndBo("Name;Email;Paid;Status", "maybe;paid", "no;unpaid"), "");
    assertThat(reply.each("items", "result")).containsExactly("rejected", "enrolled");
  }
}
