package dev.matricula.payments.invoice;

import static dev.matricula.contracts.Facts.ORDER;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.Facts.keysOf;
import static dev.matricula.contracts.Facts.order;
import static dev.matricula.contracts.enrollment.OrderEvents.CANCELLED;
import static dev.matricula.contracts.enrollment.OrderEvents.CORRECTED;
import static dev.matricula.contracts.enrollment.OrderEvents.ERASED;
import static dev.matricula.contracts.enrollment.OrderEvents.EXTENDED;
import static dev.matricula.contracts.enrollment.OrderEvents.ON_ACCOUNT;
import static dev.matricula.contracts.enrollment.OrderEvents.RESTATED;
import static dev.matricula.contracts.enrollment.OrderEvents.SEATS_RELEASED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_PAID;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_RESTATED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_UPDATED;
import static dev.matricula.contracts.payments.LedgerEvents.PAYMENT_RECEIVED;
import static dev.matricula.contracts.payments.LedgerEvents.REFUND_REQUESTED;
import static dev.matricula.payments.domain.Sales.day;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.Facts;
import dev.matricula.contracts.enrollment.OrderFacts;
import dev.matricula.contracts.payments.InvoiceOrder;
import dev.matricula.payments.PaymentsTest;
import dev.matricula.payments.domain.Steps;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.testkit.Answer;
import dev.matricula.shared.testkit.Arrivals;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The money of bea's order. Its events may come in any order, and again. */
class OrderInvoiceTest extends PaymentsTest {
  private static final String BEA = "/orders/ord_1";

  @Test
  void theBuyerAndStaffSeeTheInvoiceAndNobodyElse() {
    given(placed(eur(600)));
    assertThat(Stream.of(student("bea"), staff(), student("ann"), lms(), anyone()))
        .map(caller -> caller.get(BEA + "/invoice").status())
        .containsExactly(200, 200, 404, 403, 401);
  }

  @ParameterizedTest
  @ValueSource(strings = {"payments", "payments/T1/void", "payments/T1/assign", "keep", "refunds"})
  void onlyStaffMoveItsMoney(String route) {
    given(placed(eur(600)))
        .when(() -> student("bea").post(BEA + "/" + route))
        .thenRefused("forbidden");
  }

  @Test
  void oneTransferPaysForAllItsSeatsAndIsBookedUnderItsId() {
    given(placed(eur(600))).when(this::paidByBank).then(PAYMENT_RECEIVED, INVOICE_PAID);
    assertThat(staff().get("/ledger").each("items", "enrollment_id")).containsExactly("ord_1");
  }

  @Test
  void itsRefundsAreSettledAsAnyOthers() {
    given(placed(eur(600)), paidByBank());
    Answer refund =
        staff()
            .with("Idempotency-Key", "k")
            .post(BEA + "/refunds", Map.of("amount", eur(50), "reason", "Goodwill"));
    given(refund, staff().post("/refunds/" + refund.text("refund_id") + "/settle", Map.of()));
    assertThat(shown().number("refunded.amount")).isEqualTo(5000);
  }

  @Test
  void aFreeOrderGetsNoInvoice() {
    given().when(() -> placed(eur(0))).then();
    given().when(() -> heard(SEATS_RELEASED, 2, order("paid", "seats", 2, "total", eur(0)))).then();
  }

  @Test
  void anExtensionMovesItsDeadline() {
    given(placed(eur(600)), heard(EXTENDED, 2, order("pending_payment", "pay_by", day(5))));
    assertThat(shown().text("pay_by")).isEqualTo(day(5).toString());
  }

  static Stream<List<String>> creditAndRelease() {
    return Arrivals.of("saga credit extension release");
  }

  @ParameterizedTest
  @MethodSource("creditAndRelease")
  void theLatestDateAndTheFewestSeatsStand(List<String> arrivals) {
    OrderFacts fewer = order("on_account", "pay_by", day(30), "seats", 2, "total", eur(400));
    Map<String, Runnable> events =
        Map.of(
            "saga", () -> placed(eur(600)),
            "credit", () -> heard(ON_ACCOUNT, 2, order("on_account", "pay_by", day(30))),
            "release", () -> heard(SEATS_RELEASED, 3, fewer),
            "extension", () -> heard(EXTENDED, 4, Facts.changed(fewer, "pay_by", day(40))));
    arrivals.forEach(each -> events.get(each).run());
    assertThat(shown().number("due.amount")).isEqualTo(40000);
    assertThat(shown().text("pay_by")).isEqualTo(day(40).toString());
    assertThat(placed(eur(600)).text("status")).isEqualTo("paid");
  }

  static Stream<List<String>> releasesAndEnd() {
    return Arrivals.of("first second end");
  }

  @ParameterizedTest
  @MethodSource("releasesAndEnd")
  void releasesAndACancellationEachRefundOnce(List<String> arrivals) {
    OrderFacts ended = order("cancelled", "seats", 1, "total", eur(200), "keep", eur(150));
    Map<String, Runnable> events =
        Map.of(
            "first", () -> heard(SEATS_RELEASED, 3, order("paid", "seats", 2, "total", eur(400))),
            "second", () -> heard(SEATS_RELEASED, 4, order("paid", "seats", 1, "total", eur(200))),
            "end", () -> heard(CANCELLED, 5, ended));
    given(placed(eur(600)), paidByBank());
    arrivals.forEach(each -> events.get(each).run());
    assertThat(shown().text("status")).isEqualTo("closed");
    assertThat(shown().number("owed.amount")).isEqualTo(45000);
  }

  @Test
  void aReleaseCanRefundAllOfTheTotal() {
    given(placed(eur(600)), paidByBank())
        .when(() -> heard(SEATS_RELEASED, 3, order("paid", "seats", 2, "total", eur(0))))
        .then(INVOICE_UPDATED, REFUND_REQUESTED);
    assertThat(shown().number("owed.amount")).isEqualTo(60000);
    assertThat(shown().text("decisions")).isEqualTo("[]");
  }

  @Test
  void aCorrectedBuyerSeesTheInvoiceEvenIfTheCorrectionCameFirst() {
    given(heard(CORRECTED, 2, order("pending_payment", "owners", keysOf("bob"))), placed(eur(600)));
    student("bob").get(BEA + "/invoice").expect(200);
    student("bea").get(BEA + "/invoice").expect(404);
  }

  @Test
  void erasingTheBuyerDropsWhatStaffTyped() {
    given(
        placed(eur(600)),
        paidByBank(),
        staff().post(BEA + "/payments/T1/void", Map.of("reason", "Bea rang")),
        heard(ERASED, 5, order("expired", "buyer", null)));
    assertThat(shown().body()).contains("voided").doesNotContain("Bea rang");
  }

  @Test
  void aRebuildStatesItsLedgerAgain() {
    given(placed(eur(600)))
        .when(() -> heard(RESTATED, 1, order("pending_payment")))
        .then(INVOICE_RESTATED);
  }

  private Answer placed(Money total) {
    InvoiceOrder order = order("pending_payment", "total", total).invoice(Steps.DEADLINE);
    return command("issue_invoice", new IssueInvoice(ORDER.account(), order));
  }

  private Answer paidByBank() {
    return transfer(BEA, "T1", eur(600));
  }

  private Answer shown() {
    return staff().get(BEA + "/invoice").expect(200);
  }
}
