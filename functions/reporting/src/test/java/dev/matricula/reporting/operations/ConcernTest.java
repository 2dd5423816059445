package dev.matricula.reporting.operations;

import static dev.matricula.contracts.Facts.certificate;
import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.Facts.ledger;
import static dev.matricula.contracts.Facts.summary;
import static dev.matricula.contracts.certification.CertificateEvents.ISSUED;
import static dev.matricula.contracts.certification.CertificateEvents.NAME_NEEDED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.ERASED;
import static dev.matricula.contracts.payments.LedgerEvents.PAYMENT_RECEIVED;
import static dev.matricula.contracts.payments.LedgerEvents.REFUND_REQUESTED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.payments.LedgerFacts.Balance;
import dev.matricula.contracts.payments.LedgerSummary;
import dev.matricula.contracts.payments.LedgerSummary.Decision;
import dev.matricula.contracts.payments.LedgerSummary.Owed;
import dev.matricula.reporting.ReportingTest;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.testkit.TestPlatform;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What health lists about an enrollment, for as long as it is so. */
class ConcernTest extends ReportingTest {
  private static final Owed PENDING = new Owed(Owed.Status.PENDING, eur(30));
  private static final Decision CHARGEBACK = new Decision(Decision.Cause.CHARGEBACK, eur(9));

  @ParameterizedTest
  @CsvSource({"PENDING, ok, 0", "MANUAL, attention, 0", "FAILED, attention, 1"})
  void theMostUrgentRefundSpeaksForAnEnrollment(Owed.Status urgent, String status, long forStaff) {
    given(ledgerSays(1, "owed", List.of(PENDING, new Owed(urgent, eur(20)))));
    assertThat(health().each("refunds_owed", "status")).containsExactly(Json.word(urgent));
    assertThat(health().each("refunds_owed.0.amounts", "amount")).containsExactly("5000");
    assertThat(health().each("refunds_owed.0.refunds", "amount.amount"))
        .containsExactly("3000", "2000");
    assertThat(health().text("status")).isEqualTo(status);
    assertThat(alarmFigures()).containsEntry("money_for_staff", forStaff);
  }

  @ParameterizedTest
  @CsvSource({"PT72H, ok, 0", "PT72H1S, attention, 1"})
  void aRefundIsOverdueAfterThreeDays(Duration owedFor, String status, long overdue) {
    given(ledgerSays(1, "owed", List.of(PENDING)), after(owedFor));
    assertThat(health().text("status")).isEqualTo(status);
    assertThat(alarmFigures()).containsEntry("overdue_refunds", overdue);
  }

  @Test
  void aConcernKeepsItsFirstTimeWhileItsDetailsChange() {
    given(
        ledgerSays(1, "owed", List.of(PENDING)),
        after(Duration.ofDays(1)),
        ledgerSays(2, "owed", List.of(PENDING, PENDING)));
    assertThat(health().text("refunds_owed.0.since")).isEqualTo(TestPlatform.START.toString());
    assertThat(health().number("refunds_owed.0.amounts.0.amount")).isEqualTo(6000);
  }

  @Test
  void aConcernThatIsOverIsNoLongerListed() {
    given(ledgerSays(1, "owed", List.of(PENDING), "decisions", List.of(CHARGEBACK)), ledgerSays(2));
    assertThat(health().text("refunds_owed")).isEqualTo("[]");
    assertThat(health().text("status")).isEqualTo("ok");
  }

  @Test
  void anEnrollmentThatAsksNothingOfStaffTakesNoPlaceInAnyList() {
    given(confirmed(), ledgerSays(1));
    assertThat(platform.all(Concern.KIND)).isEmpty();
  }

  @Test
  void anEventOfTheFirstReleaseTellsWhatIsOwedByItsBalances() {
    List<Balance> balances =
        List.of(Balance.of("EUR", 500, 0, 0, 0), Balance.of("GBP", 700, 0, 0, 300));
    given(heard(REFUND_REQUESTED, 1, ledger("closed", "balances", balances, "summary", null)));
    assertThat(health().text("refunds_owed.0.amounts"))
        .isEqualTo(Json.write(List.of(new Money(300, "GBP"))));
    assertThat(health().text("refunds_owed.0.status")).isEqualTo("pending");
  }

  @Test
  void moneyWithoutAnInvoiceIsListedWithItsPayments() {
    LedgerSummary.Unmatched payment =
        new LedgerSummary.Unmatched("gateway", "p1", eur(5), "enr_1", "customer-7");
    List<Balance> balances = List.of(Balance.of("EUR", 500, 100, 0, 0));
    given(
        heard(
            PAYMENT_RECEIVED,
            1,
            ledger(
                "unmatched",
                "balances",
                balances,
                "summary",
                summary("unmatched", List.of(payment)))));
    assertThat(health().each("unmatched_money.0.amounts", "amount")).containsExactly("400");
    assertThat(health().text("unmatched_money.0.payments")).isEqualTo(Json.write(List.of(payment)));
    assertThat(health().text("status")).isEqualTo("attention");
    assertThat(alarmFigures()).containsEntry("unmatched_money", 1L);
  }

  @Test
  void unmatchedMoneyThatHasAllGoneBackIsNotListed() {
    given(balances(1, "unmatched", Balance.of("EUR", 500, 500, 0, 0)));
    assertThat(health().text("unmatched_money")).isEqualTo("[]");
  }

  @Test
  void eachDecisionIsListedOnItsOwn() {
    given(
        ledgerSays(
            1, "decisions", List.of(CHARGEBACK, new Decision(Decision.Cause.OVERDRAWN, eur(1)))));
    assertThat(health().each("decisions", "cause")).containsExactly("chargeback", "overdrawn");
    assertThat(health().each("decisions", "amounts.0.amount")).containsExactly("900", "100");
    assertThat(health().text("status")).isEqualTo("attention");
    assertThat(alarmFigures()).containsEntry("money_for_staff", 2L);
  }

  @Test
  void aFailedCheckoutIsListedWithTheProvidersReasonAndItsOwnTime() {
    LedgerSummary.CheckoutFailure failure =
        new LedgerSummary.CheckoutFailure("stripe", "Wrong key", TestPlatform.START);
    given(after(Duration.ofHours(1)), ledgerSays(1, "checkout_failure", failure));
    assertThat(health().each("checkout_failures", "reason")).containsExactly("Wrong key");
    assertThat(health().text("checkout_failures.0.since")).isEqualTo(TestPlatform.START.toString());
    assertThat(health().text("status")).isEqualTo("attention");
    assertThat(alarmFigures()).containsEntry("checkout_failures", 1L);
  }

  @Test
  void aCertificateThatWaitsForANameIsListedUntilItIsIssued() {
    given(confirmed(), heard(NAME_NEEDED, 1, certificate()));
    assertThat(health().each("names_needed", "enrollment_id")).containsExactly("enr_1");
    assertThat(health().text("status")).isEqualTo("attention");
    given(heard(ISSUED, 2, certificate()));
    assertThat(health().text("names_needed")).isEqualTo("[]");
  }

  @Test
  void aNameIsNotNeededIfTheCertificateWasHeardOfFirst() {
    given(heard(ISSUED, 2, certificate()), heard(NAME_NEEDED, 1, certificate()));
    assertThat(health().text("names_needed")).isEqualTo("[]");
  }

  @Test
  void anErasedStudentsNameIsNotNeeded() {
    given(
        heard(NAME_NEEDED, 1, certificate()),
        heard(ERASED, 3, enrollment("confirmed", "student", null)));
    assertThat(health().text("names_needed")).isEqualTo("[]");
  }
}
