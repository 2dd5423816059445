package dev.matricula.payments.ledger;

import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.payments.domain.Steps.cancellationOfAPricePaidOutside;
import static dev.matricula.payments.domain.Steps.chargebackOf;
import static dev.matricula.payments.domain.Steps.debitOf;
import static dev.matricula.payments.domain.Steps.invoiceOf;
import static dev.matricula.payments.domain.Steps.paid;
import static dev.matricula.payments.domain.Steps.paymentOf;
import static dev.matricula.payments.domain.Steps.refundIs;
import static dev.matricula.payments.domain.Steps.reportOf;
import static dev.matricula.payments.domain.Steps.staffRefundOf;
import static dev.matricula.payments.domain.Steps.times;
import static dev.matricula.payments.domain.Steps.transferOf;
import static dev.matricula.payments.ledger.Scenario.given;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.payments.LedgerFacts.Balance;
import dev.matricula.contracts.payments.LedgerSummary;
import dev.matricula.contracts.payments.LedgerSummary.Owed;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.ProviderReport;
import dev.matricula.payments.domain.Refund;
import org.junit.jupiter.api.Test;

class SummariesTest {
  @Test
  void owedRefundsAreSummedByStatusWithTheMostUrgentFirst() {
    Ledger ledger =
        given(
                invoiceOf(eur(200)),
                paymentOf(eur(200)),
                staffRefundOf(eur(1)),
                staffRefundOf(eur(2)))
            .and(staffRefundOf(eur(4)), refundIs(3, Refund.Status.FAILED))
            .and(
                staffRefundOf(eur(8)),
                refundIs(4, Refund.Status.SUCCEEDED),
                transferOf("T1", eur(16)))
            .ledger();
    assertThat(Summaries.of(ledger).owed())
        .containsExactly(
            new Owed(Owed.Status.FAILED, eur(4)),
            new Owed(Owed.Status.MANUAL, eur(16)),
            new Owed(Owed.Status.PENDING, eur(3)));
  }

  @Test
  void unmatchedMoneyShowsWhoseItMayBe() {
    Ledger ledger =
        given(
                reportOf(
                    ProviderReport.of(paid("first", eur(200)).from("Java course", "Ana Lima"))),
                debitOf(eur(5)))
            .ledger();
    assertThat(Summaries.of(ledger).unmatched())
        .containsExactly(
            new LedgerSummary.Unmatched("stripe", "first", eur(200), "Java course", "Ana Lima"));
  }

  @Test
  void anEventShowsFiveUnmatchedPaymentsAtMost() {
    assertThat(Summaries.of(given(times(6, n -> paymentOf("p" + n, eur(1)))).ledger()).unmatched())
        .hasSize(5);
  }

  @Test
  void moneyThatHasAnInvoiceIsNotUnmatched() {
    assertThat(Summaries.of(given(invoiceOf(eur(200)), paymentOf(eur(1))).ledger()).unmatched())
        .isEmpty();
  }

  @Test
  void aPricePaidOutsideHasABalanceApart() {
    Ledger ledger =
        given(
                paymentOf(eur(30)),
                chargebackOf(eur(10)),
                cancellationOfAPricePaidOutside(eur(200), eur(150)))
            .ledger();
    assertThat(Summaries.of(ledger).outside()).isEqualTo(Balance.of("EUR", 200_00, 0, 0, 50_00));
    assertThat(ledger.movements().throughUs().balances())
        .containsExactly(Balance.of("EUR", 30_00, 0, 10_00, 20_00));
  }

  @Test
  void otherLedgersHaveNoSuchBalance() {
    assertThat(Summaries.of(given(paymentOf(eur(30))).ledger()).outside()).isNull();
  }
}
