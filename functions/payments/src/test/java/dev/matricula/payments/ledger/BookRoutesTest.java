package dev.matricula.payments.ledger;

import static dev.matricula.contracts.Facts.PRICE;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.payments.domain.Steps.chargebackOf;
import static dev.matricula.payments.domain.Steps.disputeWonOver;
import static dev.matricula.payments.domain.Steps.paymentOf;
import static dev.matricula.payments.domain.Steps.refundIs;
import static dev.matricula.payments.domain.Steps.staffRefundOf;
import static dev.matricula.payments.domain.Steps.transferOf;
import static dev.matricula.payments.domain.Steps.voidingOf;
import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.payments.PaymentsTest;
import dev.matricula.payments.domain.Refund;
import dev.matricula.shared.testkit.Answer;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BookRoutesTest extends PaymentsTest {
  @BeforeEach
  void annHasAnInvoice() {
    invoiced();
  }

  @Test
  void anEntrySaysWhatMovedForWhomAndWhen() {
    given(paidByCard(PRICE));
    assertThat(
            Stream.of(
                    "occurred_at",
                    "type",
                    "amount.amount",
                    "enrollment_id",
                    "provider",
                    "reference",
                    "payment_id")
                .map(field -> staff().get("/ledger").text("items.0." + field)))
        .containsExactly(
            "2030-01-01T00:00:00Z", "payment", "20000", "enr_1", "stripe", "first", "first");
  }

  @Test
  void aPeriodIsPagedAndLeavesOutItsEnd() {
    given(
        transfer(ANN, "before", eur(1)),
        after(ofDays(1)),
        transfer(ANN, "A", eur(1)),
        transfer(ANN, "B", eur(1)),
        after(ofDays(1)),
        transfer(ANN, "at the end", eur(1)));
    String period = "/ledger?from=2030-01-02&to=2030-01-03T00:00:00Z&limit=1";
    Answer first = staff().get(period);
    Answer second = staff().get(period + "&cursor=" + first.text("next_cursor"));
    assertThat(List.of(first.text("items.0.reference"), second.text("items.0.reference")))
        .containsExactly("A", "B");
    assertThat(second.text("next_cursor")).isEqualTo("null");
  }

  @Test
  void aPeriodCannotEndBeforeItBegins() {
    given().when(() -> staff().get("/ledger?from=2030-01-02&to=2030-01-01")).thenRefused("invalid");
  }

  @Test
  void inTheExportMoneyOutIsNegative() {
    given(
        happened(
            paymentOf(PRICE),
            staffRefundOf(eur(10)),
            refundIs(1, Refund.Status.SUCCEEDED),
            refundIs(1, Refund.Status.FAILED)),
        happened(
            chargebackOf(eur(20)),
            disputeWonOver(eur(20)),
            transferOf("T1", eur(30)),
            voidingOf("T1")));
    assertThat(staff().get("/ledger?format=csv").body().replace("\"", ""))
        .contains(
            ",payment,200.00,EUR",
            ",refund,-10.00",
            ",refund_reversal,10.00",
            ",chargeback,-20.00",
            ",chargeback_reversal,20.00",
            ",payment_reversal,-30.00");
  }

  @Test
  void theExportIsSafeToOpenInASpreadsheet() {
    given(transfer(ANN, "=PO 17", PRICE));
    assertThat(staff().get("/ledger?format=csv").body())
        .startsWith("\uFEFF")
        .contains("\"'=PO 17\"");
  }
}
