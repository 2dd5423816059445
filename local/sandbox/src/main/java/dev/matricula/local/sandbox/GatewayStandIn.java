package dev.matricula.local.sandbox;

import static java.util.Objects.requireNonNullElse;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.matricula.local.web.Site;
import dev.matricula.payments.domain.Payment;
import dev.matricula.payments.providers.Gateway;
import dev.matricula.payments.providers.GatewayMessages.CheckoutOpened;
import dev.matricula.payments.providers.GatewayMessages.CheckoutOrder;
import dev.matricula.payments.providers.GatewayMessages.PaymentState;
import dev.matricula.payments.providers.GatewayMessages.PaymentStatus;
import dev.matricula.payments.providers.GatewayMessages.Payments;
import dev.matricula.payments.providers.GatewayMessages.RefundOrder;
import dev.matricula.payments.providers.GatewayMessages.RefundState;
import dev.matricula.payments.providers.GatewayMessages.RefundStatus;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.platform.StandardWebhooks;
import dev.matricula.shared.platform.Web;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** The other side of the gateway protocol, with routes of its own to pay and to see refunds. */
public final class GatewayStandIn extends StandIn {
  private static final String API_KEY = "sandbox-gateway-key";

  private record PayBody(String enrollmentId, String amount, String currency) {}

  private record RefundMade(String paymentId, String amount, String currency) {}

  GatewayStandIn(Setup setup) {
    super(Gateway.NAME, setup);
  }

  @Override
  public Object account() {
    return new Gateway.Account(url + "/api", API_KEY, List.of(webhookSecret));
  }

  @Override
  public List<Notice> notices(String chargeId) {
    return List.of(signed(Json.write(state(bank.get(chargeId)))));
  }

  /** Under a new id each time, as a provider's second report of one payment would be. */
  public Notice signed(String body) {
    return new Notice(
        StandardWebhooks.sign(List.of(webhookSecret), "msg_" + UUID.randomUUID(), body), body);
  }

  @Override
  protected Reply api(Web.Call call, String route) {
    String body = requireNonNullElse(call.body(), "");
    String enrollment = Site.fields(call.uri().getRawQuery()).getOrDefault("enrollment_id", "");
    if (route.contains(" /api/")
        && !Site.header(call.headers(), "Authorization").equals(Optional.of("Bearer " + API_KEY))) {
      return Reply.empty(401);
    }
    return switch (route) {
      case "POST /api/checkouts" -> open(Json.readRequest(body, CheckoutOrder.class));
      case "GET /api/payments" ->
          Reply.ok(new Payments(bank.charges(enrollment).stream().map(this::state).toList()));
      case "POST /api/refunds" -> refund(Json.readRequest(body, RefundOrder.class), call);
      case "POST /pay" -> pay(body);
      case "GET /refunds" -> Reply.ok(Map.of("items", refunds(enrollment)));
      default -> throw Refusal.notFound("route");
    };
  }

  private Reply open(CheckoutOrder order) {
    Money amount = Money.parse(order.amount(), order.currency());
    Instant expiry = bank.now().plus(Duration.ofDays(1));
    Bank.Checkout checkout =
        bank.open(order.enrollmentId(), amount, order.description(), order.returnUrl(), expiry);
    return Reply.ok(new CheckoutOpened(pageOf(checkout)));
  }

  private Reply refund(RefundOrder order, Web.Call call) {
    String key = Site.header(call.headers(), "Idempotency-Key").orElseThrow();
    Money amount = Money.parse(order.amount(), order.currency());
    return bank.refund(order.paymentId(), amount, order.reference(), key)
        .map(payout -> Reply.ok(state(payout)))
        .orElse(Reply.empty(422));
  }

  private List<RefundMade> refunds(String enrollment) {
    return bank.charges(enrollment).stream()
        .flatMap(charge -> bank.payouts(charge.id()).stream())
        .map(out -> new RefundMade(out.chargeId(), decimal(out.amount()), out.amount().currency()))
        .toList();
  }

  private Reply pay(String body) {
    PayBody payment = Json.read(body, PayBody.class);
    Money amount = Money.parse(payment.amount(), payment.currency());
    String id = bank.charge(payment.enrollmentId(), amount, Payment.Status.SUCCEEDED).id();
    if (!new JsonPrimitive(false).equals(Json.read(body, JsonObject.class).get("notify"))) {
      announce(id);
    }
    return Reply.ok(Map.of("payment_id", id));
  }

  private PaymentState state(Bank.Charge charge) {
    boolean taken = charge.disputed() > 0;
    return new PaymentState(
        charge.id(),
        charge.enrollmentId(),
        taken ? PaymentStatus.CHARGED_BACK : PaymentStatus.valueOf(charge.status().name()),
        decimal(charge.amount()),
        charge.amount().currency(),
        taken ? decimal(charge.amount().withAmount(charge.disputed())) : null,
        bank.payouts(charge.id()).stream().map(GatewayStandIn::state).toList(),
        null);
  }

  private static RefundState state(Bank.Payout payout) {
    RefundStatus status = RefundStatus.valueOf(payout.status().name());
    return new RefundState(payout.id(), payout.reference(), status, decimal(payout.amount()));
  }

  private static String decimal(Money money) {
    return money.major().toPlainString();
  }
}
