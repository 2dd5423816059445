package dev.matricula.payments.invoice;

import static dev.matricula.contracts.Facts.PRICE;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.payments.domain.Steps.chargebackOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.payments.PaymentsTest;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InvoiceRoutesTest extends PaymentsTest {
  @Test
  void aStudentSeesWhatTheyHavePaidAndWhatIsLeft() {
    given(invoiced(), paidByCard(eur(50)));
    assertThat(
            Stream.of("status", "total.amount", "received.amount", "due.amount")
                .map(student("ann").get(ANN + "/invoice")::text))
        .containsExactly("open", "20000", "5000", "15000");
  }

  @Test
  void anotherStudentsInvoiceLooksLikeNone() {
    given(invoiced()).when(() -> student("bob").get(ANN + "/invoice")).thenRefused("not_found");
  }

  @Test
  void aLedgerWithNoInvoiceAndNoMoneyHasNothingToShow() {
    given(cancelled(eur(0))).when(() -> staff().get(ANN + "/invoice")).thenRefused("not_found");
  }

  @Test
  void reasonsAndDecisionsAreForStaffAlone() {
    given(invoiced(), paidByCard(PRICE), refund("a", eur(10)), happened(chargebackOf(eur(1))));
    assertThat(invoice().body()).contains("Goodwill", "\"cause\":\"chargeback\"");
    assertThat(student("ann").get(ANN + "/invoice").expect(200).body())
        .doesNotContain("Goodwill", "\"cause\":\"chargeback\"");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"/payments", "/payments/T1/void", "/payments/T1/assign", "/keep", "/refunds"})
  void onlyStaffMoveMoney(String path) {
    given(invoiced()).when(() -> student("ann").post(ANN + path)).thenRefused("forbidden");
  }

  @ParameterizedTest
  @ValueSource(strings = {"0", "10.005", "-1", "1e3", "9223372036854775808", "\"100\"", "100.0"})
  void anInexactAmountIsRefusedByName(String amount) {
    String body =
        "{\"reference\": \"T1\", \"amount\": {\"amount\": %s, \"currency\": \"EUR\"}}"
            .formatted(amount);
    given(invoiced());
    assertThat(staff().post(ANN + "/payments", body).expect(422).text("field"))
        .isEqualTo("amount.amount");
  }
}
