package dev.matricula.payments.refund;

import static dev.matricula.contracts.Facts.PRICE;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_UPDATED;
import static dev.matricula.contracts.payments.LedgerEvents.PAYMENT_REFUNDED;
import static dev.matricula.contracts.payments.LedgerEvents.REFUND_REQUESTED;
import static dev.matricula.payments.domain.Steps.chargebackOf;
import static dev.matricula.payments.domain.Steps.refusalOfRefund;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.payments.PaymentsTest;
import dev.matricula.shared.testkit.Answer;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RefundRoutesTest extends PaymentsTest {
  private static final String REFUND = "/refunds/enr_1_r1";

  @Test
  void aStaffRefundNeedsAnIdempotencyKey() {
    Answer answer =
        given(invoiced(), paidByCard(PRICE))
            .when(
                () ->
                    staff().post(ANN + "/refunds", Map.of("amount", eur(1), "reason", "Goodwill")))
            .thenRefused("invalid")
            .answer();
    assertThat(answer.text("field")).isEqualTo("Idempotency-Key");
  }

  @Test
  void theSameKeyRefundsOnceAndGetsTheSameAnswer() {
    given(invoiced(), paidByCard(PRICE));
    Answer first = refund("a", eur(50)).expect(201);
    assertThat(given().when(() -> refund("a", eur(50))).then().answer().body())
        .isEqualTo(first.body());
    given().when(() -> refund("a", eur(1))).thenRefused("idempotency_key_reused");
  }

  @Test
  void moreThanIsKeptIsAConflict() {
    given(invoiced(), paidByCard(PRICE));
    assertThat(refund("a", eur(201)).expect(409).text("code")).isEqualTo("refund_exceeds_kept");
  }

  @Test
  void theAnswerListsANewRefundForEachPaymentThatTheAmountSpans() {
    given(invoiced(), paidByCard(eur(150)), transfer(ANN, "T1", eur(50)), refund("a", eur(10)));
    Answer answer = refund("b", eur(70)).expect(201);
    assertThat(answer.text("refund_id")).isEqualTo("enr_1_r2");
    assertThat(answer.each("refunds", "amount.amount")).containsExactly("4000", "3000");
    assertThat(answer.each("refunds", "status")).containsExactly("manual", "pending");
  }

  @Test
  void staffSettleARefundThatTheyHaveSentByBank() {
    Outcome outcome =
        given(invoiced(), transfer(ANN, "T1", eur(250)))
            .when(() -> staff().post(REFUND + "/settle", Map.of("reference", " OUT-9 ")))
            .then(INVOICE_UPDATED, PAYMENT_REFUNDED);
    assertThat(outcome.answer().text("status")).isEqualTo("succeeded");
    assertThat(outcome.data(PAYMENT_REFUNDED).movement().bankReference()).isEqualTo("OUT-9");
  }

  @Test
  void staffRetryARefundThatFailed() {
    Outcome outcome =
        given(invoiced(), paidByCard(eur(250)), happened(refusalOfRefund(1)))
            .when(() -> staff().post(REFUND + "/retry"))
            .then(INVOICE_UPDATED, REFUND_REQUESTED);
    assertThat(outcome.answer().text("status")).isEqualTo("pending");
  }

  @Test
  void aRefundThatDoesNotExistIsNotFound() {
    given(invoiced()).when(() -> staff().post(REFUND + "/retry")).thenRefused("not_found");
  }

  @Test
  void staffKeepWhatAChargebackLeftAndMaySaySoTwice() {
    Answer answer =
        given(invoiced(), paidByCard(PRICE), happened(chargebackOf(eur(1))))
            .when(() -> staff().post(ANN + "/keep"))
            .then(INVOICE_UPDATED)
            .answer();
    assertThat(answer.each("decisions", "cause")).isEmpty();
    given().when(() -> staff().post(ANN + "/keep")).then();
  }
}
