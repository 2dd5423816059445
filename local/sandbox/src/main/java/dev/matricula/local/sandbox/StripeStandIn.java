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
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** The part of Stripe's API that the adapter calls, in test mode. */
public final class StripeStandIn extends StandIn {
  private static final String API_KEY = "sk_test_sandbox";
  private static final String PRICE = "line_items[0][price_data]";

  private final StripeShapes shapes = new StripeShapes(bank);

  StripeStandIn(Setup setup) {
    super(Stripe.NAME, setup);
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
    String delayed = failed ? "async_payment_failed" : "async_payment_succeeded";
    for (Bank.Checkout checkout : bank.checkouts()) {
      if (chargeId.equals(checkout.chargeId())) {
        String type = "checkout.session." + (charge.delayed() ? delayed : "completed");
        notices.add(event(type, session(checkout)));
      }
    }
    String progress = charge.status() == Payment.Status.SUCCEEDED ? "succeeded" : "processing";
    notices.add(
        event("payment_intent." + (failed ? "payment_failed" : progress), shapes.intent(charge)));
    for (Bank.Payout payout : bank.payouts(chargeId)) {
      String type = payout.status() == Refund.Status.FAILED ? "refund.failed" : "refund.updated";
      notices.add(event(type, shapes.refund(payout)));
    }
    String disputeType = charge.disputeWon() ? "charge.dispute.closed" : "charge.dispute.created";
    shapes.dispute(charge).ifPresent(dispute -> notices.add(event(disputeType, dispute)));
    return notices;
  }

  public Notice event(String type, Object object) {
    Map<String, Object> event = new TreeMap<>();
    event.put("id", "evt_" + UUID.randomUUID());
    event.put("object", "event");
    event.put("type", type);
    event.put("livemode", false);
    event.put("created", bank.now().getEpochSecond());
    event.put("pending_webhooks", 1);
    event.put("data", Map.of("object", object));
    String body = Json.writeReply(event);
    String signed = signature(body, Instant.now(), List.of(webhookSecret));
    return new Notice(Map.of("Content-Type", "application/json", "Stripe-Signature", signed), body);
  }

  /** While a secret is being rolled, Stripe signs with both. */
  public static String signature(String body, Instant at, List<String> secrets) {
    StringBuilder header = new StringBuilder("t=" + at.getEpochSecond());
    try {
      for (String secret : secrets) {
        Mac mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec(secret.getBytes(UTF_8), "HmacSHA256"));
        byte[] digest = mac.doFinal((at.getEpochSecond() + "." + body).getBytes(UTF_8));
        header.append(",v1=").append(HexFormat.of().formatHex(digest));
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
    String intent = form.getOrDefault("payment_intent", "");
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
              "/v1/refunds", bank.payouts(intent).stream().map(shapes::refund).toList(), form);
      case "GET /v1/disputes" ->
          StripeShapes.list(
              "/v1/disputes", bank.find(intent).flatMap(shapes::dispute).stream().toList(), form);
      case "POST /v1/refunds" ->
          bank.find(intent)
              .flatMap(charge -> refund(charge, form, call))
              .map(payout -> Reply.ok(shapes.refund(payout)))
              .orElse(
                  StripeShapes.error(
                      400, "amount_too_large", "The payment cannot be refunded by that amount."));
      default -> retrieve(route);
    };
  }

  private Optional<Bank.Payout> refund(
      Bank.Charge charge, Map<String, String> form, Web.Call call) {
    Money amount = amount(form, "amount", charge.amount().currency());
    String key = Site.header(call.headers(), "Idempotency-Key").orElseThrow();
    return bank.refund(charge.id(), amount, field(form, "metadata[reference]"), key);
  }

  private Reply retrieve(String route) {
    String id = School.idOf(route);
    Optional<JsonObject> found = Optional.empty();
    if (route.startsWith("GET /v1/payment_intents/")) {
      found = bank.find(id).map(shapes::intent);
    } else if (route.startsWith("GET /v1/checkout/sessions/")) {
      found = bank.checkout(id).map(this::session);
    }
    return found
        .map(Reply::ok)
        .orElse(StripeShapes.error(404, "resource_missing", "No such thing."));
  }

  private Reply open(Map<String, String> form) {
    Instant expiry = Instant.ofEpochSecond(Long.parseLong(field(form, "expires_at")));
    Duration life = Duration.between(bank.now(), expiry);
    if (life.toMinutes() < 30 || life.toDays() > 0) {
      return StripeShapes.error(
          400, "parameter_invalid_integer", "A session lasts from 30 minutes to 24 hours.");
    }
    String enrollment = field(form, "payment_intent_data[metadata][enrollment_id]");
    Money amount = amount(form, PRICE + "[unit_amount]", field(form, PRICE + "[currency]"));
    String name = field(form, PRICE + "[product_data][name]");
    return Reply.ok(
        session(bank.open(enrollment, amount, name, field(form, "success_url"), expiry)));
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
