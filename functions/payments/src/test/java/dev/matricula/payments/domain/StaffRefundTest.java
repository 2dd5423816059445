package dev.matricula.payments.domain;

import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.payments.LedgerFacts.RefundCause.STAFF;
import static dev.matricula.payments.domain.Steps.invoiceOf;
import static dev.matricula.payments.domain.Steps.paymentOf;
import static dev.matricula.payments.domain.Steps.refundIs;
import static dev.matricula.payments.domain.Steps.staffRefundOf;
import static dev.matricula.payments.domain.Steps.times;
import static dev.matricula.payments.domain.Steps.usd;
import static dev.matricula.payments.ledger.Change.invoiceUpdated;
import static dev.matricula.payments.ledger.Change.paymentRefunded;
import static dev.matricula.payments.ledger.Change.refundRequested;
import static dev.matricula.payments.ledger.Scenario.given;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.payments.ledger.Scenario;
import dev.matricula.shared.kernel.Money;
import org.junit.jupiter.api.Test;

class StaffRefundTest {
  private final Scenario paid = given(invoiceOf(eur(200)), paymentOf(eur(200)));

  @Test
  void evenARefundOfEverythingLeavesTheSeat() {
    paid.and(staffRefundOf(eur(200)))
        .when(refundIs(1, Refund.Status.SUCCEEDED))
        .then(invoiceUpdated(), paymentRefunded(eur(200)));
  }

  @Test
  void itNeverExceedsWhatIsKept() {
    Scenario partlyRefunded = paid.and(staffRefundOf(eur(150)));
    partlyRefunded
        .when(staffRefundOf(eur(50)))
        .then(invoiceUpdated(), refundRequested(eur(50), STAFF));
    partlyRefunded.when(staffRefundOf(eur(51))).thenRefused("refund_exceeds_kept");
    partlyRefunded.when(staffRefundOf(usd(1))).thenRefused("refund_exceeds_kept");
  }

  @Test
  void aRefundOfAPartPaymentIsDueAgain() {
    given(invoiceOf(eur(200)), paymentOf(eur(50)))
        .when(staffRefundOf(eur(20)))
        .then(invoiceUpdated(), refundRequested(eur(20), STAFF))
        .andDue(eur(170));
  }

  @Test
  void afterFifteenPartRefundsOnlyAllThatIsLeftCanBeRefunded() {
    Scenario often = paid.and(paymentOf("spare", eur(5)), times(15, n -> staffRefundOf(eur(1))));
    often.when(staffRefundOf(eur(1))).thenRefused("too_many_refunds");
    often.when(staffRefundOf(eur(185))).then(invoiceUpdated(), refundRequested(eur(185), STAFF));
  }

  @Test
  void oneRefundSpansFortyPaymentsAtMost() {
    Scenario many =
        given(times(41, n -> paymentOf("p" + n, eur(1))), staffRefundOf(new Money(1, "EUR")));
    many.when(staffRefundOf(eur(40))).thenRefused("too_many_payments");
    assertThat(many.and(staffRefundOf(new Money(39_99, "EUR"))).ledger().movements().held("EUR"))
        .isEqualTo(1_00);
  }
}
