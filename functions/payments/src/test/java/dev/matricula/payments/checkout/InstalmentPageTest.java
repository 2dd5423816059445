package dev.matricula.payments.checkout;

import static dev.matricula.contracts.Facts.PRICE;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.payments.domain.Sales.creditUntil;
import static dev.matricula.payments.domain.Sales.day;
import static dev.matricula.payments.domain.Sales.inParts;
import static dev.matricula.payments.domain.Sales.invoiceFor;
import static dev.matricula.payments.domain.Sales.orderInvoice;
import static dev.matricula.payments.domain.Sales.part;
import static dev.matricula.payments.domain.Sales.planInvoice;
import static dev.matricula.payments.domain.Sales.waiverOf;
import static dev.matricula.payments.domain.Steps.debitOf;
import static dev.matricula.payments.domain.Steps.invoiceOf;
import static dev.matricula.payments.domain.Steps.paymentOf;
import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.payments.PaymentsTest;
import dev.matricula.shared.platform.Web;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The pay page of a plan, a surcharge and an order. */
class InstalmentPageTest extends PaymentsTest {
  private static final String LINK = "/pay/enr_1.secret";

  private final List<String> sent = new ArrayList<>();

  @BeforeEach
  void thereIsAGateway() {
    secrets.put("gateway", "{\"url\": \"https://pay.test\"}");
    platform.provide(
        Web.class,
        call -> {
          sent.add(call.body());
          return new Web.Answer(200, "{\"checkout_url\": \"https://pay.test/1\"}");
        });
  }

  @Test
  void aPlanOffersItsFirstPartAndAllOfIt() {
    given(happened(planInvoice()));
    assertThat(page())
        .contains("Instalments", "2 February 2030", "The first instalment confirms it")
        .containsSubsequence("part&#x3D;1\"><button>Pay €100.00", "all that is left, €300.00")
        .doesNotContain("Left to pay");
  }

  @ParameterizedTest
  @CsvSource({"0, 100.00", "1, 300.00"})
  void eachButtonOpensACheckoutForWhatItSays(int button, String amount) {
    given(happened(planInvoice()));
    String action = page().split("action=\"", -1)[button + 1].split("\"", 2)[0];
    anyone().post(action.replace("&amp;", "&").replace("&#x3D;", "=")).expect(303);
    assertThat(sent).singleElement().asString().contains(amount);
  }

  @Test
  void anUnknownPortionOpensNoCheckout() {
    given(happened(planInvoice()))
        .when(() -> anyone().post(LINK + "?portion=half"))
        .thenRefused("invalid");
    assertThat(sent).isEmpty();
  }

  @Test
  void theSameLinkAsksForTheNextPartAfterTheDeadline() {
    given(happened(planInvoice(), paymentOf(eur(100))), after(ofDays(10)));
    assertThat(page())
        .containsSubsequence("Your seat is confirmed", "is due by", "2 February", "Pay €100.00")
        .doesNotContain("has passed", "paused");
  }

  @Test
  void theLastPartHasOneButtonAndTheSumsAddUp() {
    given(happened(planInvoice(), paymentOf(eur(100)), waiverOf(2)));
    assertThat(page())
        .contains("Waived</dt><dd>€100.00", "Left to pay</dt><dd>€100.00")
        .containsOnlyOnce("<button");
  }

  @ParameterizedTest
  @CsvSource({"33, false", "40, true"})
  void aLatePartPausesAccessOnlyAfterItsGrace(long day, boolean paused) {
    given(happened(planInvoice(), paymentOf(eur(100))), after(ofDays(day)));
    assertThat(page()).contains("was due by", ">overdue<");
    assertThat(page().contains("access is paused")).isEqualTo(paused);
  }

  @Test
  void aLaterPartThatIsProcessingSaysSo() {
    given(happened(planInvoice(), paymentOf(eur(100)), debitOf(eur(100))), after(ofDays(40)));
    assertThat(page()).contains("Pay again only if it fails").doesNotContain("paused");
  }

  @Test
  void aFreeSeatsSurchargeShowsNoPartOfNothing() {
    given(happened(invoiceFor(inParts("confirmed", part(0, eur(0)), part(12, eur(50))))));
    assertThat(page()).contains("Pay €50.00").doesNotContain("€0.00", "Instalments");
  }

  @Test
  void onePaymentSaysNothingOfInstalmentsOrSeats() {
    given(happened(invoiceOf(PRICE)));
    assertThat(page()).containsOnlyOnce("<button").doesNotContain("nstalment", "seats");
  }

  @Test
  void anOrderSaysHowManySeatsItHolds() {
    given(happened(orderInvoice()));
    assertThat(page()).contains("3 seats", "seats are held until", "Pay €600.00");
  }

  @Test
  void anOrderOnAccountThatIsLateCanBePaidAndPausesNothing() {
    given(happened(creditUntil(day(30))), after(ofDays(99)));
    assertThat(page())
        .contains("The payment was due by", "31 January 2030", "Pay €600.00")
        .doesNotContain("paused");
  }

  private String page() {
    return anyone().get(LINK).expect(200).body();
  }
}
