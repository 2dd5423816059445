package dev.matricula.local.rules;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import dev.matricula.local.sandbox.Bank;
import dev.matricula.local.sandbox.StandIn;
import dev.matricula.local.sandbox.StripeStandIn;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.Site;
import dev.matricula.payments.domain.Payment;
import dev.matricula.payments.providers.Stripe;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.platform.Web;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StripeTest extends ProviderContract {
  @Override
  StripeStandIn provider() {
    return world.sandbox().stripe();
  }

  private Response signed(String body, Instant at, String... secrets) {
    return post(
        school,
        new StandIn.Notice(
            Map.of("Stripe-Signature", StripeStandIn.signature(body, at, List.of(secrets))), body));
  }

  private String paymentEvent(String enrollment) {
    return provider().notices(pay(enrollment, Payment.Status.SUCCEEDED)).get(0).body();
  }

  @ParameterizedTest
  @CsvSource({
    "10000, JPY, 10000",
    "500, ISK, 50000",
    "500, UGX, 50000",
    "50000, MGA, 500",
    "5120, KWD, 5120",
    "1999, EUR, 1999"
  })
  void aPriceIsAskedForInStripesOwnUnits(long minor, String currency, String expected) {
    assertThat(Site.fields(checkoutRequest(new Money(minor, currency))))
        .containsEntry("line_items[0][price_data][unit_amount]", expected);
  }

  @Test
  void aPriceThatStripeHasNoUnitForIsRoundedDown() {
    assertThat(Site.fields(checkoutRequest(new Money(50_050, "MGA"))))
        .containsEntry("line_items[0][price_data][unit_amount]", "500");
  }

  @Test
  void aPriceAboveStripesLimitIsPaidInParts() {
    school.createCohort("c", 1, Map.of("price", rub(1_500_000)));
    String ann = enroll("ann");
    paid(ann);
    paid(ann);
    assertThat(bank().checkouts())
        .extracting(Bank.Checkout::amount)
        .containsExactly(rub(999_990), rub(500_010));
    assertThat(status(ann)).isEqualTo("confirmed");
  }

  @Test
  void aRemainderThatStripeCallsTooSmallIsForgiven() {
    String ann = enroll("ann");
    transfer(ann, "t", rub(29_990));
    answer(
        "POST /stripe/v1/checkout/sessions",
        Reply.json(
            400, Map.of("error", Map.of("code", "amount_too_small", "message", "Too small."))));

    assertThat(openCheckout(ann).body()).contains("Paid.");
    assertThat(status(ann)).isEqualTo("confirmed");
  }

  @Test
  void eachSessionSwitchesManagedPaymentsOffInAVersionThatKnowsThem() {
    String ann = enroll("ann");
    List<Web.Call> calls = new ArrayList<>();
    world
        .hosts()
        .put(
            "sandbox.test",
            call -> {
              calls.add(call);
              return world.sandbox().answer(call);
            });
    openCheckout(ann).expect(303);

    assertThat(Site.fields(calls.get(0).body()))
        .containsEntry("managed_payments[enabled]", "false");
    assertThat(Site.header(calls.get(0).headers(), "Stripe-Version")).contains("2026-07-29.dahlia");
  }

  @Test
  void anOpenCheckoutIsReusedHoweverOftenPayIsPressed() {
    String ann = enroll("ann");
    String link = invoice(ann).text("pay_url") + "?provider=stripe";
    List<Response> presses =
        new ArrayList<>(atOnce(Collections.nCopies(25, inside -> inside.anyone().post(link))));
    IntStream.range(0, 25).forEach(n -> presses.add(openCheckout(ann)));

    assertThat(presses.stream().map(reply -> reply.expect(303).header("Location")).distinct())
        .hasSize(1);
    school.anyone().post(link.replace("stripe", "gateway")).expect(303);
  }

  @Test
  void aCheckoutForAnotherAmountOrForAPaidOrClosedInvoiceIsExpired() {
    String ann = enroll("ann");
    String bob = enroll("bob");
    openCheckout(ann);
    transfer(ann, "part", rub(100));
    openCheckout(ann);
    openCheckout(bob);
    assertThat(bank().checkouts()).extracting(bank()::isOpen).containsExactly(false, true, true);

    transfer(ann, "rest", rub(29_900));
    staff.post(bob + "/cancel");

    assertThat(bank().checkouts()).noneMatch(bank()::isOpen);
  }

  @Test
  void aSessionThatTheKeyCannotSeeIsListedUntilStaffGiveItUp() {
    String ann = withAnUnseenSession();
    assertThat(List.of(status(ann), health().text("decisions.0.cause")))
        .containsExactly("pending_payment", "checkout_unseen");

    staff.post(ann + "/keep").expect(200);
    passAndSweep(Duration.ofMinutes(11));

    assertThat(List.of(status(ann), health().text("decisions"))).containsExactly("expired", "[]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"[{\"amount\": -31000}] | cancelled", "[] | confirmed"})
  void aPreventedDisputeCountsIfItMovedMoney(String transactions, String end) {
    String ann = enroll("ann");
    closeDispute(ann, "prevented", Json.read(transactions, JsonElement.class));
    assertThat(status(ann)).isEqualTo(end);
  }

  @Test
  void ofADisputeThatIsWonInPartOnlyThatPartIsKept() {
    String ann = enroll("ann");
    closeDispute(
        ann,
        "lost",
        List.of(
            Map.of("amount", -3_000_000, "currency", "rub"),
            Map.of("amount", 500_000, "currency", "rub")));
    assertThat(invoice(ann).number("balances.0.kept")).isEqualTo(500_000);
    assertThat(health().number("decisions.0.amounts.0.amount")).isEqualTo(500_000);
  }

  /** Pays, and has all of it disputed. */
  private void closeDispute(String enrollment, String status, Object transactions) {
    Map<String, Object> dispute =
        Map.of(
            "id",
            "dp_0",
            "payment_intent",
            paid(enrollment),
            "amount",
            3_000_000,
            "currency",
            "rub",
            "status",
            status,
            "balance_transactions",
            transactions);
    post(school, provider().event("charge.dispute.closed", dispute)).expect(200);
  }

  private String withAnUnseenSession() {
    String ann = enroll("ann");
    openCheckout(ann).expect(303);
    answer(
        "GET /stripe/v1/checkout/sessions/cs_1",
        Reply.json(
            404,
            Map.of("error", Map.of("code", "resource_missing", "message", "No such session."))));
    passAndSweep(Duration.ofDays(3));
    return ann;
  }

  private void answer(String route, Reply reply) {
    world
        .hosts()
        .put(
            "sandbox.test",
            call -> Site.route(call).equals(route) ? reply : world.sandbox().answer(call));
  }

  @Test
  void aSessionNearTheDeadlineStillLastsHalfAnHour() {
    school.createCohort("c", 1, Map.of("payment_window", "PT1M"));
    openCheckout(enroll("ann")).expect(303);
    assertThat(bank().checkouts().get(0).expiresAt())
        .isAfter(world.now().plus(Duration.ofMinutes(30)));
  }

  @Test
  void anOldSignatureIsRefusedAndEitherSecretPassesWhileOneIsRolled() {
    String ann = enroll("ann");
    String body = paymentEvent(ann);
    signed(body, Instant.now().minusSeconds(400), provider().webhookSecret()).expect(401);
    post(school, new StandIn.Notice(Map.of("Stripe-Signature", "t=x,v1"), body)).expect(401);
    signed(body, Instant.now(), "whsec_new").expect(401);
    signed(body, Instant.now(), "whsec_new", provider().webhookSecret()).expect(200);
    world
        .secrets()
        .put(
            "StripeSecret",
            Json.write(
                new Stripe.Account(
                    "sk_test_sandbox",
                    List.of(provider().webhookSecret(), "whsec_new"),
                    provider().account().apiBase())));
    signed(body, Instant.now(), "whsec_new").expect(200);
    assertThat(status(ann)).isEqualTo("confirmed");
  }

  @Test
  void testMoneyBuysNoSeatOnALiveAccount() {
    String ann = enroll("ann");
    String body = paymentEvent(ann);
    signed(
            body.replace("\"livemode\":false", "\"livemode\":true"),
            Instant.now(),
            provider().webhookSecret())
        .expect(400);
    world
        .secrets()
        .put(
            "StripeSecret",
            Json.write(
                new Stripe.Account(
                    "sk_live_x", List.of("whsec_live"), provider().account().apiBase())));
    signed(body, Instant.now(), "whsec_live").expect(200);
    assertThat(status(ann)).isEqualTo("pending_payment");
    signed(body.replace("\"livemode\":false", "\"livemode\":true"), Instant.now(), "whsec_live")
        .expect(200);
    assertThat(status(ann)).isEqualTo("confirmed");
  }

  @ParameterizedTest
  @ValueSource(strings = {"2020-08-27", "2025-12-15.clover", "2031-01-01.unknown"})
  void theEndpointMayHaveAnyApiVersion(String version) {
    String ann = enroll("ann");
    signed(
            "{\"api_version\":\"" + version + "\",\"novel\":[{}]," + paymentEvent(ann).substring(1),
            Instant.now(),
            provider().webhookSecret())
        .expect(200);
    assertThat(status(ann)).isEqualTo("confirmed");
  }

  @Test
  void otherBusinessOnTheAccountIsIgnored() {
    post(school, provider().event("customer.created", Map.of("id", "cus_1"))).expect(200);
    post(
            school,
            provider()
                .event(
                    "payment_intent.succeeded",
                    Map.of("id", "pi_1", "amount", 500, "currency", "eur", "metadata", Map.of())))
        .expect(200);
    assertThat(staff.get("/ledger").each("items", "type")).isEmpty();
  }

  @Test
  void aChargeRefundedEventThatListsNoRefundsHasStripeAsked() {
    String ann = enroll("ann");
    String charge = paid(ann);
    assertThat(bank().payOut(charge, PRICE, null)).isPresent();
    post(
            school,
            provider().event("charge.refunded", Map.of("id", "ch_1", "payment_intent", charge)))
        .expect(200);
    passAndSweep(Duration.ZERO);
    assertThat(status(ann)).isEqualTo("cancelled");
  }

  @Test
  void aWarningTakesNoMoneyAndADisputeThatIsWonIsKeptForStaffToDecide() {
    String ann = enroll("ann");
    String charge = paid(ann);
    post(
            school,
            provider()
                .event(
                    "charge.dispute.created",
                    Map.of(
                        "id",
                        "dp_0",
                        "payment_intent",
                        charge,
                        "amount",
                        3_000_000,
                        "currency",
                        "rub",
                        "status",
                        "warning_needs_response")))
        .expect(200);
    assertThat(status(ann)).isEqualTo("confirmed");
    for (boolean won : List.of(false, true)) {
      bank().dispute(charge, PRICE.amount(), won);
      announce(charge);
    }
    assertThat(status(ann)).isEqualTo("cancelled");
    assertThat(staff.get("/ledger").each("items", "type"))
        .containsExactly("payment", "chargeback", "chargeback_reversal");
    assertThat(
            List.of(
                health().text("decisions.0.cause"), health().text("decisions.0.amounts.0.amount")))
        .containsExactly("dispute_won", "3000000");
  }
}
