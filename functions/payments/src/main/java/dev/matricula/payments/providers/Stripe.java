package dev.matricula.payments.providers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.gson.JsonObject;
import com.stripe.exception.SignatureVerificationException;
import com.stripe.net.Webhook;
import com.stripe.param.RefundCreateParams;
import com.stripe.param.checkout.SessionCreateParams;
import com.stripe.param.checkout.SessionCreateParams.LineItem;
import dev.matricula.payments.domain.Invoice;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.Payment;
import dev.matricula.payments.domain.PaymentRef;
import dev.matricula.payments.domain.ProviderReport;
import dev.matricula.payments.domain.Refund;
import dev.matricula.payments.providers.StripeObjects.Dispute;
import dev.matricula.payments.providers.StripeObjects.Intent;
import dev.matricula.payments.providers.StripeObjects.Listed;
import dev.matricula.payments.providers.StripeObjects.RefundObject;
import dev.matricula.payments.providers.StripeObjects.Session;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.platform.Web;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Stripe Checkout. A payment is a PaymentIntent, and a checkout is a Session. */
public final class Stripe implements Provider {
  public static final String NAME = "stripe";

  /** The secret's JSON. */
  public record Account(
      @Nullable String apiKey, @Nullable List<String> webhookSecrets, @Nullable String apiBase) {}

  /**
   * Stripe's least is 30 minutes. A short session is seldom paid late, and soon needs no watching.
   */
  private static final Duration SESSION_LIFE = Duration.ofMinutes(35);

  private static final long TOLERANCE_SECONDS = 300;

  private static final int PAGE = 100;

  private final Supplier<StripeApi> api;
  private final List<String> webhookSecrets;
  private final boolean live;
  private final Supplier<Instant> clock;

  private Stripe(String apiKey, Account account, Supplier<Web> web, Supplier<Instant> clock) {
    String base = requireNonNullElse(account.apiBase(), "https://api.stripe.com");
    this.api = () -> new StripeApi(apiKey, base, web);
    this.webhookSecrets = requireNonNullElse(account.webhookSecrets(), List.of());
    this.live = apiKey.startsWith("sk_live_") || apiKey.startsWith("rk_live_");
    this.clock = clock;
  }

  public static Optional<Provider> connect(
      Account account, Supplier<Web> web, Supplier<Instant> clock) {
    return Optional.ofNullable(account.apiKey())
        .filter(key -> !key.isBlank())
        .map(key -> new Stripe(key, account, web, clock));
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Money atOnce(Money due) {
    return StripeAmounts.atOnce(due);
  }

  @Override
  public Optional<Opened> openCheckout(Order order) {
    String enrollment = order.enrollmentId().value();
    LineItem.PriceData price =
        LineItem.PriceData.builder()
            .setCurrency(order.amount().currency().toLowerCase(Locale.ROOT))
            .setUnitAmount(StripeAmounts.of(order.amount()))
            .setProductData(
                LineItem.PriceData.ProductData.builder().setName(order.description()).build())
            .build();
    SessionCreateParams params =
        SessionCreateParams.builder()
            .setMode(SessionCreateParams.Mode.PAYMENT)
            .addLineItem(LineItem.builder().setQuantity(1L).setPriceData(price).build())
            // Money in the payer's own currency would not count towards the invoice.
            .setAdaptivePricing(
                SessionCreateParams.AdaptivePricing.builder().setEnabled(false).build())
            // With Stripe as the merchant, a session would be refused or have tax added.
            .putExtraParam("managed_payments", Map.of("enabled", false))
            .setClientReferenceId(enrollment)
            .putMetadata("enrollment_id", enrollment)
            .setPaymentIntentData(
                SessionCreateParams.PaymentIntentData.builder()
                    .putMetadata("enrollment_id", enrollment)
                    .build())
            .setSuccessUrl(order.returnUrl())
            .setCancelUrl(order.returnUrl())
            .setExpiresAt(clock.get().plus(SESSION_LIFE).getEpochSecond())
            .build();
    try {
      return Optional.of(
          opened(
              api.get().post("/v1/checkout/sessions", params.toMap(), order.key(), Session.class)));
    } catch (StripeApi.Declined declined) {
      if (declined.code().equals("amount_too_small")) {
        return Optional.empty();
      }
      throw new Refused(requireNonNull(declined.getMessage()));
    }
  }

  @Override
  public void expire(Opened open) {
    String id = requireNonNull(open.checkout()).id();
    try {
      api.get().post("/v1/checkout/sessions/" + id + "/expire", Map.of(), null, Session.class);
    } catch (StripeApi.Declined notOpen) {
      // It has expired, or has just been paid, which the next listing tells.
    }
  }

  @Override
  public Listing list(Ledger ledger) {
    StripeApi stripe = api.get();
    ProviderReport report = ProviderReport.NONE;
    List<Opened> open = new ArrayList<>();
    List<Invoice.Checkout> spent = new ArrayList<>();
    List<Invoice.Checkout> unseen = new ArrayList<>();
    for (Invoice.Checkout checkout : ledger.checkoutsAt(NAME)) {
      Session session =
          stripe.find("/v1/checkout/sessions/" + checkout.id(), Session.class).orElse(null);
      if (session == null) {
        unseen.add(checkout);
        continue;
      }
      String intent = "/v1/payment_intents/" + session.paymentIntent();
      boolean failed = session.awaitsMoney() && stripe.get(intent, Intent.class).hasFailed();
      report = report.plus(session.notice(failed).map(Notice::report).orElse(ProviderReport.NONE));
      if (failed || session.isSpent()) {
        spent.add(checkout);
      } else if (session.isOpen()) {
        open.add(opened(session));
      }
    }
    List<PaymentRef> paid =
        Stream.concat(ledger.movements().payments().stream(), report.payments().stream())
            .filter(payment -> payment.isMoney() && payment.ref().provider().equals(NAME))
            .map(Payment::ref)
            .distinct()
            .toList();
    for (PaymentRef payment : paid) {
      report = report.plus(all(stripe, "/v1/refunds", payment).report(RefundObject.class, payment));
      report = report.plus(all(stripe, "/v1/disputes", payment).report(Dispute.class, payment));
    }
    return new Listing(report, open, spent, unseen);
  }

  private static Listed all(StripeApi stripe, String list, PaymentRef payment) {
    String first =
        list + "?limit=" + PAGE + "&payment_intent=" + URLEncoder.encode(payment.id(), UTF_8);
    Listed page = stripe.get(first, Listed.class);
    List<JsonObject> all = new ArrayList<>(page.data());
    while (Boolean.TRUE.equals(page.hasMore()) && !page.data().isEmpty()) {
      String last = all.get(all.size() - 1).get("id").getAsString();
      page = stripe.get(first + "&starting_after=" + last, Listed.class);
      all.addAll(page.data());
    }
    return new Listed(all, false);
  }

  private static Opened opened(Session session) {
    return new Opened(
        requireNonNull(session.url()),
        StripeAmounts.money(
            requireNonNull(session.amountTotal()), requireNonNull(session.currency())),
        Instant.ofEpochSecond(requireNonNull(session.expiresAt())),
        new Invoice.Checkout(NAME, session.id()));
  }

  @Override
  public Refund.Report refund(String enrollmentId, Refund refund) {
    long amount;
    try {
      amount = StripeAmounts.of(refund.amount());
    } catch (Refusal noSuchUnit) {
      return refund.report(null, Refund.Status.FAILED);
    }
    RefundCreateParams params =
        RefundCreateParams.builder()
            .setPaymentIntent(refund.payment().id())
            .setAmount(amount)
            .putMetadata("reference", refund.reference())
            .putMetadata("enrollment_id", enrollmentId)
            .build();
    try {
      RefundObject made =
          api.get().post("/v1/refunds", params.toMap(), refund.reference(), RefundObject.class);
      return refund.report(made.id(), made.outcome());
    } catch (StripeApi.Declined declined) {
      return refund.report(null, Refund.Status.FAILED);
    }
  }

  /**
   * Test money buys no real seat. Real money is refused, not ignored, so that Stripe sends it
   * again.
   */
  @Override
  public Optional<Notice> readWebhook(Function<String, Optional<String>> header, String body) {
    String signature = header.apply("Stripe-Signature").orElse("");
    if (webhookSecrets.stream().noneMatch(secret -> isSigned(body, signature, secret))) {
      throw Provider.badSignature();
    }
    StripeObjects.Envelope event = Json.read(body, StripeObjects.Envelope.class);
    if (event.livemode() && !live) {
      throw Refusal.unreadable(
          "wrong_mode", "This is a live event, but the API key is a test key.");
    }
    return event.livemode() == live ? StripeObjects.notice(event) : Optional.empty();
  }

  private static boolean isSigned(String body, String signature, String secret) {
    try {
      return !secret.isBlank()
          && Webhook.Signature.verifyHeader(body, signature, secret, TOLERANCE_SECONDS);
    } catch (SignatureVerificationException | NumberFormatException | IndexOutOfBoundsException e) {
      return false;
    }
  }
}
