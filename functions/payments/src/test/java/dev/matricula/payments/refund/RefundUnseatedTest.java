package dev.matricula.payments.refund;

import static dev.matricula.contracts.Facts.ACCOUNT;
import static dev.matricula.contracts.Facts.PRICE;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_CLOSED;
import static dev.matricula.contracts.payments.LedgerEvents.REFUND_REQUESTED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.payments.LedgerFacts;
import dev.matricula.payments.PaymentsTest;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.testkit.Answer;
import org.junit.jupiter.api.Test;

/** The saga's compensation, with no cancellation event to do its work for it. */
class RefundUnseatedTest extends PaymentsTest {
  @Test
  void aPaymentWhoseSeatCouldNotBeConfirmedGoesBack() {
    LedgerFacts facts =
        given(invoiced(), paidByCard(PRICE))
            .when(() -> compensate(eur(0)))
            .then(INVOICE_CLOSED, REFUND_REQUESTED)
            .data(REFUND_REQUESTED);
    assertThat(facts.movement().amount()).isEqualTo(PRICE);
  }

  @Test
  void whatTheSchoolKeepsStays() {
    given(invoiced(), paidByCard(PRICE), compensate(eur(80)));
    assertThat(invoice().number("owed.amount")).isEqualTo(120_00);
  }

  @Test
  void sentAgainItRefundsNothingMore() {
    given(invoiced(), paidByCard(PRICE), compensate(eur(80)))
        .when(() -> compensate(eur(80)))
        .then();
  }

  @Test
  void itAndTheCancellationMakeOneRefundBetweenThem() {
    given(invoiced(), paidByCard(PRICE), compensate(eur(0))).when(() -> cancelled(eur(0))).then();
    assertThat(invoice().each("refunds", "amount.amount")).containsExactly("20000");
  }

  private Answer compensate(Money keep) {
    return command("refund", new RefundUnseated(ACCOUNT, keep));
  }
}
