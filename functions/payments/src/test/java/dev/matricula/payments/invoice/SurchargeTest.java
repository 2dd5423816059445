package dev.matricula.payments.invoice;

import static dev.matricula.contracts.Facts.PRICE;
import static dev.matricula.contracts.Facts.changed;
import static dev.matricula.contracts.Facts.cohort;
import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.Facts.keysOf;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CANCELLED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CORRECTED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.TRANSFERRED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_ISSUED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_UPDATED;
import static dev.matricula.payments.domain.Sales.day;
import static dev.matricula.payments.domain.Sales.inParts;
import static dev.matricula.payments.domain.Sales.part;
import static dev.matricula.payments.domain.Sales.plan;
import static dev.matricula.payments.domain.Sales.planInvoice;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.contracts.payments.LedgerFacts;
import dev.matricula.contracts.payments.NextInstalment;
import dev.matricula.contracts.payments.Schedule;
import dev.matricula.payments.PaymentsTest;
import dev.matricula.shared.testkit.Arrivals;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A transfer to a dearer cohort. Its events may come in any order, and again. */
class SurchargeTest extends PaymentsTest {
  private static final Schedule.Part FIFTY = part(12, eur(50));
  private static final EnrollmentFacts BOUGHT = inParts("confirmed", part(0, PRICE), FIFTY);
  private static final EnrollmentFacts FREE = inParts("confirmed", part(0, eur(0)), FIFTY);
  private static final EnrollmentFacts OUTSIDE = changed(BOUGHT, "paid_outside", true);

  @Test
  void theInvoiceTakesTheNewPriceAndTheNewCohortsTitle() {
    EnrollmentFacts moved = changed(BOUGHT, "cohort", cohort("title", "Compilers"));
    LedgerFacts told =
        given(invoiced(), paidByCard(PRICE))
            .when(() -> heard(TRANSFERRED, 3, moved))
            .then(INVOICE_UPDATED)
            .data(INVOICE_UPDATED);
    assertThat(told.summary().instalments()).isEqualTo(2);
    assertThat(invoice().number("total.amount")).isEqualTo(25000);
    assertThat(ledger().invoice().order().cohortTitle()).isEqualTo("Compilers");
  }

  @Test
  void aPlanIsPaidUnderTheTitleOfTheLastTransferWhicheverIsHeardFirst() {
    given(
        happened(planInvoice()),
        heard(TRANSFERRED, 4, changed(plan("confirmed"), "cohort", cohort("title", "Compilers"))),
        heard(TRANSFERRED, 3, changed(plan("confirmed"), "cohort", cohort("title", "Networks"))));
    assertThat(ledger().invoice().order().cohortTitle()).isEqualTo("Compilers");
  }

  @Test
  void aTransferWithNoSurchargeMakesNoInvoice() {
    given().when(() -> heard(TRANSFERRED, 3, enrollment("confirmed", "paid_outside", true))).then();
  }

  @Test
  void aFreeSeatGetsItsFirstInvoiceAndStaysSecured() {
    Outcome outcome =
        given().when(() -> heard(TRANSFERRED, 3, FREE)).then(INVOICE_ISSUED, INVOICE_UPDATED);
    assertThat(outcome.data(INVOICE_UPDATED).summary().nextInstalment())
        .isEqualTo(new NextInstalment(2, day(12), eur(50), day(19), false));
  }

  @Test
  void aSeatPaidOutsideOwesOnlyTheSurchargeAndNothingIsBooked() {
    given(heard(TRANSFERRED, 3, OUTSIDE), heard(TRANSFERRED, 3, OUTSIDE));
    assertThat(invoice().number("due.amount")).isEqualTo(5000);
    assertThat(invoice().each("instalments", "status")).containsExactly("paid", "open");
    assertThat(staff().get("/ledger").text("items")).isEqualTo("[]");
  }

  static Stream<List<String>> twoTransfers() {
    return Arrivals.of("saga payment first second");
  }

  @ParameterizedTest
  @MethodSource("twoTransfers")
  void eachSurchargeOnAPlanCountsOnce(List<String> arrivals) {
    Map<String, Runnable> events =
        Map.of(
            "saga", () -> happened(planInvoice()),
            "payment", () -> paidByCard(eur(100)),
            "first", () -> heard(TRANSFERRED, 3, plan("confirmed", FIFTY)),
            "second", () -> heard(TRANSFERRED, 4, plan("confirmed", FIFTY, part(20, eur(10)))));
    arrivals.forEach(each -> events.get(each).run());
    assertThat(invoice().number("due.amount")).isEqualTo(26000);
    assertThat(invoice().each("instalments", "status"))
        .containsExactly("paid", "open", "open", "open", "open");
  }

  static Stream<List<String>> transferAndEnd() {
    return Arrivals.of("transfer end");
  }

  @ParameterizedTest
  @MethodSource("transferAndEnd")
  void anUnpaidSurchargeTakesNothingFromARefund(List<String> arrivals) {
    given(invoiced(), paidByCard(PRICE));
    hear(arrivals, BOUGHT);
    assertThat(invoice().each("refunds", "amount.amount")).containsExactly("8000");
    assertThat(invoice().each("instalments", "status")).containsExactly("paid", "waived");
  }

  @ParameterizedTest
  @MethodSource("transferAndEnd")
  void norFromTheRefundOfAPricePaidOutside(List<String> arrivals) {
    hear(arrivals, OUTSIDE);
    assertThat(invoice().each("refunds", "amount.amount")).containsExactly("8000");
    assertThat(invoice().number("received.amount")).isEqualTo(20000);
  }

  @ParameterizedTest
  @MethodSource("transferAndEnd")
  void aSurchargeThatWasNeverPaidIsNeverShownAsPaid(List<String> arrivals) {
    EnrollmentFacts ended = changed(FREE, "status", "cancelled", "keep", eur(0));
    arrivals.forEach(
        each ->
            heard(each.equals("end") ? event(CANCELLED, 4, ended) : event(TRANSFERRED, 3, FREE)));
    assertThat(invoice().text("instalments.1.status")).isEqualTo("waived");
  }

  @Test
  void aCorrectionThatOvertakesAFreeSeatsSurchargeStillDecidesWhoSeesIt() {
    given(heard(CORRECTED, 4, changed(FREE, "owners", keysOf("bob"))), heard(TRANSFERRED, 3, FREE));
    student("bob").get(ANN + "/invoice").expect(200);
    student("ann").get(ANN + "/invoice").expect(404);
  }

  /** The end refunds EUR 80. */
  private void hear(List<String> arrivals, EnrollmentFacts moved) {
    EnrollmentFacts ended = changed(moved, "status", "cancelled", "keep", eur(170));
    Map<String, Runnable> events =
        Map.of(
            "transfer", () -> heard(TRANSFERRED, 3, moved),
            "end", () -> heard(CANCELLED, 4, ended));
    arrivals.forEach(each -> events.get(each).run());
  }
}
