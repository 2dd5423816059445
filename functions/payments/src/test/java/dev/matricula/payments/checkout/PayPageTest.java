package dev.matricula.payments.checkout;

import static dev.matricula.contracts.Facts.PRICE;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_ISSUED;
import static dev.matricula.payments.domain.Steps.debitOf;
import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.payments.PaymentsTest;
import dev.matricula.shared.platform.Web;
import dev.matricula.shared.testkit.Answer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PayPageTest extends PaymentsTest {
  private Web.Answer gatewaysAnswer =
      new Web.Answer(200, "{\"checkout_url\": \"https://pay.test/1\"}");
  private String link;

  @BeforeEach
  void annHasHerLink() {
    secrets.put("gateway", "{\"url\": \"https://pay.test\"}");
    platform.provide(Web.class, call -> gatewaysAnswer);
    link = "/pay/" + given().when(this::invoiced).data(INVOICE_ISSUED).payToken();
  }

  @Test
  void itShowsWhatIsLeftToPayAndByWhen() {
    given(transfer(ANN, "T1", eur(50)));
    assertThat(page())
        .contains("Systems", "Received</dt><dd>€50.00", "Pay €150.00", "3 January 2030");
  }

  @Test
  void itsButtonLeadsToTheProvider() {
    assertThat(anyone().post(link).expect(303).headers())
        .containsEntry("Location", "https://pay.test/1");
  }

  @ParameterizedTest
  @CsvSource({"422, 409, cannot take this payment", "500, 503, unavailable right now"})
  void itSaysWhyThereIsNoCheckout(int answer, int status, String words) {
    gatewaysAnswer = new Web.Answer(answer, "");
    assertThat(anyone().post(link).expect(status).body()).contains(words, "Your deadline moves");
  }

  @Test
  void withNoProviderItSaysToAskTheSchool() {
    secrets.clear();
    assertThat(page()).contains("ask the school how to pay").doesNotContain("<button");
  }

  @Test
  void itHasNoButtonWhileADebitIsOnItsWay() {
    given(happened(debitOf(PRICE)));
    assertThat(page()).contains("being processed", "21 days").doesNotContain("<button");
  }

  @Test
  void itHasNoButtonAfterTheDeadline() {
    given(after(ofDays(2)));
    assertThat(page()).contains("has passed").doesNotContain("<button");
  }

  @Test
  void itThanksWhoeverHasPaid() {
    given(paidByCard(PRICE));
    assertThat(page()).contains("Paid. Thank you!").doesNotContain("<button");
  }

  @Test
  void itShowsWhatIsBeingRefundedOfAClosedInvoice() {
    given(paidByCard(PRICE), cancelled(eur(80)));
    assertThat(page())
        .contains("is closed", "Being refunded</dt><dd>€120.00")
        .doesNotContain("<button");
  }

  @ParameterizedTest
  @CsvSource({
    "GET, /pay/enr_1",
    "GET, /pay/enr_1.12",
    "POST, /pay/enr_1.12",
    "POST, /pay/enr_0b1c.12"
  })
  void aCutLinkGetsAPersonAdviceAndAProgramAProblem(String method, String path) {
    Answer page = anyone().with("Accept", "text/html,*/*;q=0.8").send(method, path, "").expect(404);
    assertThat(page.headers().get("Content-Type")).startsWith("text/html");
    assertThat(page.body()).contains("cut short", "Example School");
    assertThat(anyone().send(method, path, "").text("code")).isEqualTo("not_found");
  }

  private String page() {
    return anyone().get(link).expect(200).body();
  }
}
