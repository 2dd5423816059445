package dev.matricula.local.sandbox;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.matricula.payments.domain.Payment;
import dev.matricula.payments.providers.StripeAmounts;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Money;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** A bank's records as Stripe's objects. */
record StripeShapes(Bank bank) {
  /** What Stripe's spec requires of each object, and the adapter does not read. */
  private static final Map<String, String> REQUIRED =
      Map.of(
          "checkout.session",
              """
          {"livemode": false, "automatic_tax": {"enabled": false}, "custom_fields": [], "custom_text": {},
           "payment_method_types": ["card"], "shipping_options": []}""",
          "payment_intent",
              """
          {"livemode": false, "capture_method": "automatic", "confirmation_method": "automatic",
           "payment_method_types": ["card"]}""",
          "dispute",
              """
          {"livemode": false, "balance_transactions": [], "charge": "ch_sandbox", "evidence": {}, "metadata": {},
           "evidence_details": {"has_evidence": false, "past_due": false, "submission_count": 0},
           "is_charge_refundable": false, "reason": "general"}""");

  private record Page(String object, String url, boolean hasMore, List<JsonObject> data) {}

  JsonObject session(Bank.Checkout checkout, String page) {
    Optional<Bank.Charge> charge = Optional.ofNullable(checkout.chargeId()).map(bank::get);
    boolean paid = charge.filter(each -> each.status() == Payment.Status.SUCCEEDED).isPresent();
    boolean open = bank.isOpen(checkout);
    JsonObject session =
        object("checkout.session", checkout.id(), checkout.amount(), "amount_total");
    session.addProperty("mode", "payment");
    session.addProperty("success_url", checkout.returnUrl());
    session.addProperty("status", open ? "open" : charge.isPresent() ? "complete" : "expired");
    session.addProperty("payment_status", paid ? "paid" : "unpaid");
    session.addProperty("payment_intent", checkout.chargeId());
    session.addProperty("client_reference_id", checkout.enrollmentId());
    session.addProperty("expires_at", checkout.expiresAt().getEpochSecond());
    session.addProperty("url", open ? page : null);
    session.add("metadata", Json.tree(Map.of("enrollment_id", checkout.enrollmentId())));
    return session;
  }

  JsonObject intent(Bank.Charge charge) {
    boolean paid = charge.status() == Payment.Status.SUCCEEDED;
    JsonObject intent = object("payment_intent", charge.id(), charge.amount(), "amount");
    intent.addProperty("amount_received", paid ? StripeAmounts.of(charge.amount()) : 0);
    String unpaid =
        charge.status() == Payment.Status.FAILED ? "requires_payment_method" : "processing";
    intent.addProperty("status", paid ? "succeeded" : unpaid);
    intent.add("metadata", Json.tree(Map.of("enrollment_id", charge.enrollmentId())));
    return intent;
  }

  JsonObject refund(Bank.Payout payout) {
    JsonObject refund = object("refund", payout.id(), payout.amount(), "amount");
    refund.addProperty("payment_intent", payout.chargeId());
    refund.addProperty("status", Json.word(payout.status()));
    refund.add(
        "metadata",
        Json.tree(payout.reference() == null ? Map.of() : Map.of("reference", payout.reference())));
    return refund;
  }

  Optional<JsonObject> dispute(Bank.Charge charge) {
    if (charge.disputed() <= 0) {
      return Optional.empty();
    }
    Money amount = charge.amount().withAmount(charge.disputed());
    JsonObject dispute = object("dispute", "dp_" + charge.id(), amount, "amount");
    dispute.addProperty("payment_intent", charge.id());
    dispute.addProperty("status", charge.disputeWon() ? "won" : "needs_response");
    return Optional.of(dispute);
  }

  /** The page that a request's limit and cursor ask for. */
  static Reply list(String url, List<JsonObject> all, Map<String, String> query) {
    List<String> ids = all.stream().map(each -> each.get("id").getAsString()).toList();
    int from = ids.indexOf(query.getOrDefault("starting_after", "")) + 1;
    int to = Math.min(all.size(), from + Integer.parseInt(query.getOrDefault("limit", "10")));
    return Reply.ok(new Page("list", url, to < all.size(), all.subList(from, to)));
  }

  static Reply error(int status, String code, String message) {
    return Reply.json(
        status,
        Map.of("error", Map.of("type", "invalid_request_error", "code", code, "message", message)));
  }

  private JsonObject object(String type, String id, Money amount, String amountField) {
    JsonObject object = JsonParser.parseString(REQUIRED.getOrDefault(type, "{}")).getAsJsonObject();
    object.addProperty("created", bank.now().getEpochSecond());
    object.addProperty("id", id);
    object.addProperty("object", type);
    object.addProperty(amountField, StripeAmounts.of(amount));
    object.addProperty("currency", amount.currency().toLowerCase(Locale.ROOT));
    return object;
  }
}
