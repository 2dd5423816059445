package dev.matricula.payments.domain;

import static dev.matricula.contracts.Facts.ACCOUNT;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.payments.domain.Steps.byStaff;
import static dev.matricula.payments.domain.Steps.card;
import static dev.matricula.payments.domain.Steps.dashboardRefundOf;
import static dev.matricula.payments.domain.Steps.debitOf;
import static dev.matricula.payments.domain.Steps.invoiceOf;
import static dev.matricula.payments.domain.Steps.paid;
import static dev.matricula.payments.domain.Steps.paymentOf;
import static dev.matricula.payments.domain.Steps.reportOf;
import static dev.matricula.payments.domain.Steps.staffRefundOf;
import static dev.matricula.payments.domain.Steps.times;
import static dev.matricula.payments.domain.Steps.usd;
import static dev.matricula.payments.ledger.Change.invoicePaid;
import static dev.matricula.payments.ledger.Change.invoiceUpdated;
import static dev.matricula.payments.ledger.Change.paymentReassigned;
import static dev.matricula.payments.ledger.Change.paymentReceived;
import static dev.matricula.payments.ledger.Scenario.given;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.payments.ledger.Scenario;
import dev.matricula.payments.ledger.Scenario.Step;
import dev.matricula.shared.kernel.Money;
import java.util.List;
import org.junit.jupiter.api.Test;

class UnmatchedMoneyTest {
  private static final AccountId OTHER = new AccountId("enr_2");
  private static final Payment STRAY = paid("first", eur(200)).from("Ana, Java course", "Ana Lima");

  private final Scenario unmatched = given(reportOf(ProviderReport.of(STRAY)));

  @Test
  void moneyWithNoInvoiceIsKeptAndNotRefunded() {
    given().when(paymentOf(eur(200))).then(paymentReceived(eur(200)), invoiceUpdated());
  }

  @Test
  void moneyThatNamesNonsenseGetsALedgerForThatName() {
    assertThat(Ledger.idFor("enr_1")).isEqualTo(ACCOUNT);
    assertThat(Ledger.idFor("order #7").value())
        .startsWith("unknown_")
        .isNotEqualTo(Ledger.idFor("order #8").value());
  }

  @Test
  void aProviderIsAskedUnderTheNameThatItGave() {
    Ledger ledger = unmatched.and(paymentOf(eur(200)), paymentOf("second", eur(1))).ledger();
    assertThat(ledger.nameOf(card("first"))).isEqualTo("Ana, Java course");
    assertThat(ledger.nameOf(card("second"))).isEqualTo("enr_1");
  }

  @Test
  void longTextsAreCutAndTheMoneyCounts() {
    Payment payment = paid("first", eur(1)).from("n".repeat(999), "p".repeat(999));
    assertThat(List.of(payment.named(), payment.payer()))
        .allSatisfy(text -> assertThat(text).hasSizeBetween(250, 255));
  }

  @Test
  void thePayerIsKeptWhileStaffMayNeedIt() {
    assertThat(payer(unmatched.and(paymentOf(eur(200))))).isEqualTo("Ana Lima");
    assertThat(payer(unmatched.and(staffRefundOf(eur(200))))).isEqualTo("Ana Lima");
  }

  @Test
  void thePayerIsForgottenOnceTheMoneyIsMatchedOrBack() {
    assertThat(payer(unmatched.and(invoiceOf(eur(200))))).isNull();
    assertThat(payer(unmatched.and(dashboardRefundOf(eur(200))))).isNull();
  }

  @Test
  void staffMayGiveItUpToAnotherEnrollment() {
    Ledger ledger =
        unmatched.when(givingUp()).then(paymentReassigned(eur(200)), invoiceUpdated()).after();
    assertThat(ledger.movements().removals())
        .containsExactly(new Removal(STRAY.withPayer(null), null, OTHER));
  }

  @Test
  void moneyThatHasAnInvoiceCannotBeGivenUp() {
    unmatched.and(invoiceOf(eur(300))).when(givingUp()).thenRefused("not_unmatched");
  }

  @Test
  void onlyAWholePaymentCanBeGivenUp() {
    unmatched.and(staffRefundOf(eur(1))).when(givingUp()).thenRefused("payment_not_whole");
    given(debitOf(eur(200))).when(givingUp()).thenRefused("payment_not_whole");
  }

  @Test
  void anOpenInvoiceTakesItOverAndRemembersItsOldName() {
    Ledger ledger =
        given(invoiceOf(eur(200)))
            .when(takingOver(eur(200)))
            .then(paymentReceived(eur(200)), invoicePaid())
            .after();
    assertThat(ledger.nameOf(card("stray"))).isEqualTo("enr_2");
  }

  @Test
  void theInvoiceMustBeOpenInThatCurrencyAndHaveRoom() {
    Scenario open = given(invoiceOf(eur(200)));
    open.and(paymentOf(eur(200))).when(takingOver(eur(200))).thenRefused("invoice_not_open");
    open.when(takingOver(usd(200))).thenRefused("currency_differs");
    open.and(times(40, n -> paymentOf("p" + n, eur(1))))
        .when(takingOver(eur(1)))
        .thenRefused("too_many_payments");
  }

  private static Step givingUp() {
    return byStaff(staff -> staff.giveUp(staff.ledger().movements().payments().get(0), OTHER));
  }

  private static Step takingOver(Money amount) {
    return byStaff(staff -> staff.takeOver(paid("stray", amount), OTHER));
  }

  private static String payer(Scenario scenario) {
    return scenario.ledger().movements().payments().get(0).payer();
  }
}
