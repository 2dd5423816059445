package dev.matricula.local.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.gson.JsonObject;
import dev.matricula.local.web.School;
import dev.matricula.local.web.Site;
import dev.matricula.payments.domain.Payment;
import dev.matricula.payments.domain.Refund;
import dev.matricula.payments.providers.Stripe;
import dev.matricula.payments.providers.StripeAmounts;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.platform.Web;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** The part of Stripe's API that the adapter calls, in test mode. */
public final class StripeStandIn extends StandIn {
  private static final String API_KEY = "sk_test_sandbox";
  private static final String PRICE = "line_items[0][price_data]";

  private final StripeShapes shapes = new StripeShapes(bank);

  public StripeStandIn(
      String sandboxUrl,
      Supplier<Instant> clock,
      String webhookSecret,
      Consumer<Web.Call> courier) {
    super(Stripe.NAME, sandboxUrl, clock, webhookSecret, courier);
  }

  @Override
  public Stripe.Account account() {
    return new Stripe.Account(API_KEY, List.of(webhookSecret), url);
  }

  /** As at Stripe, one payment is reported by its session and by its intent. */
  @Override
  public List<Notice> notices(String chargeId) {
    Bank.Charge charge = bank.get(chargeId);
    boolean failed = charge.status() == Payment.Status.FAILED;
    List<Notice> notices = new ArrayList<>();
    bank.checkouts().stream()
        .filter(checkout -> chargeId.equals(checkout.chargeId()))
        .forEach(
            checkout ->
                notices.add(
                    event(
                        "checkout.session."
                            + (!charge.delayed()
                                ? "completed"
                                : failed ? "async_payment_failed" : "async_payment_succeeded"),
                        session(checkout))));
    notices.add(
        event(
            "payment_intent."
                + (failed
                    ? "payment_failed"
                    : charge.status() == Payment.Status.SUCCEEDED ? "succeeded" : "processing"),
            shapes.intent(charge)));
    bank.payouts(chargeId)
        .forEach(
            payout ->
                notices.add(
                    event(
                        payout.status() == Refund.Status.FAILED
                            ? "refund.failed"
                            : "refund.updated",
                        shapes.refund(payout))));
    shapes
        .dispute(charge)
        .ifPresent(
            dispute ->
                notices.add(
                    event(
                        charge.disputeWon() ? "charge.dispute.closed" : "charge.dispute.created",
                        dispute)));
    return notices;
  }

  public Notice event(String type, Object object) {
    String body =
        Json.writeReply(
            new TreeMap<>(
                Map.of(
                    "id",
                    "evt_" + UUID.randomUUID(),
                    "object",
                    "event",
                    "type",
                    type,
                    "livemode",
                    false,
                    "created",
                    bank.now().getEpochSecond(),
                    "pending_webhooks",
                    1,
                    "data",
                    Map.of("object", object))));
    return new Notice(
        Map.of(
            "Content-Type",
            "application/json",
            "Stripe-Signature",
            signature(body, Instant.now(), List.of(webhookSecret))),
        body);
  }

  /** While a secret is being rolled, Stripe signs with both. */
  public static String signature(String body, Instant at, List<String> secrets) {
    StringBuilder header = new StringBuilder("t=" + at.getEpochSecond());
    try {
      for (String secret : secrets) {
        Mac mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec(secret.getBytes(UTF_8), "HmacSHA256"));
        header
            .append(",v1=")
            .append(
                HexFormat.of()
                    .formatHex(mac.doFinal((at.getEpochSecond() + "." + body).getBytes(UTF_8))));
      }
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
    return header.toString();
  }

  @Override
  protected Reply api(Web.Call call, String route) {
    if (!Site.header(call.headers(), "Authorization").equals(Optional.of("Bearer " + API_KEY))) {
      return StripeShapes.error(401, "api_key_invalid", "Wrong API key.");
    }
    Map<String, String> form =
        Site.fields(call.method().equals("GET") ? call.uri().getRawQuery() : call.body());
    Optional<Bank.Charge> charge = bank.find(form.getOrDefault("payment_intent", ""));
    if (route.matches("POST /v1/checkout/sessions/.*/expire")) {
      String id = School.idOf(route.replace("/expire", ""));
      return bank.expire(id)
          ? Reply.ok(session(bank.checkout(id).orElseThrow()))
          : StripeShapes.error(400, "", "Only an open session can be expired.");
    }
    return switch (route) {
      case "POST /v1/checkout/sessions" -> open(form);

      case "GET /v1/refunds" ->
          StripeShapes.list(
              "/v1/refunds",
              charge.stream()
                  .flatMap(each -> bank.payouts(each.id()).stream())
                  .map(shapes::refund)
                  .toList(),
              form);
      case "GET /v1/disputes" ->
          StripeShapes.list(
              "/v1/disputes", charge.flatMap(shapes::dispute).stream().toList(), form);
      case "POST /v1/refunds" ->
          charge
              .flatMap(
                  each ->
                      bank.refund(
                          each.id(),
                          amount(form, "amount", each.amount().currency()),
                          field(form, "metadata[reference]"),
                          Site.header(call.headers(), "Idempotency-Key").orElseThrow()))
              .map(payout -> Reply.ok(shapes.refund(payout)))
              .orElse(
                  StripeShapes.error(
                      400, "amount_too_large", "The payment cannot be refunded by that amount."));
      default ->
          retrieve(route)
              .map(Reply::ok)
              .orElse(StripeShapes.error(404, "resource_missing", "No such thing."));
    };
  }

  private Optional<JsonObject> retrieve(String route) {
    String id = School.idOf(route);
    return route.startsWith("GET /v1/payment_intents/")
        ? bank.find(id).map(shapes::intent)
        : bank.checkout(id)
            .filter(each -> route.startsWith("GET /v1/checkout/sessions/"))
            .map(this::session);
  }

  private Reply open(Map<String, String> form) {
    Instant expiry = Instant.ofEpochSecond(Long.parseLong(field(form, "expires_at")));
    Duration life = Duration.between(bank.now(), expiry);
    if (life.toMinutes() < 30 || life.toDays() > 0) {
      return StripeShapes.error(
          400, "parameter_invalid_integer", "A session lasts from 30 minutes to 24 hours.");
    }
    return Reply.ok(
        session(
            bank.open(
                field(form, "payment_intent_data[metadata][enrollment_id]"),
                amount(form, PRICE + "[unit_amount]", field(form, PRICE + "[currency]")),
                field(form, PRICE + "[product_data][name]"),
                field(form, "success_url"),
                expiry)));
  }

  private JsonObject session(Bank.Checkout checkout) {
    return shapes.session(checkout, pageOf(checkout));
  }

  private static Money amount(Map<String, String> form, String name, String currency) {
    return StripeAmounts.money(Long.parseLong(field(form, name)), currency);
  }

  private static String field(Map<String, String> form, String name) {
    return requireNonNull(form.get(name), name);
  }
}
