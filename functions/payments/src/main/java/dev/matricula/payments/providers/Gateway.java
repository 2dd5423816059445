package dev.matricula.payments.providers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.matricula.payments.domain.Chargeback;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.Payment;
import dev.matricula.payments.domain.PaymentRef;
import dev.matricula.payments.domain.ProviderReport;
import dev.matricula.payments.domain.Refund;
import dev.matricula.payments.providers.GatewayMessages.CheckoutOpened;
import dev.matricula.payments.providers.GatewayMessages.CheckoutOrder;
import dev.matricula.payments.providers.GatewayMessages.PaymentState;
import dev.matricula.payments.providers.GatewayMessages.PaymentStatus;
import dev.matricula.payments.providers.GatewayMessages.Payments;
import dev.matricula.payments.providers.GatewayMessages.RefundOrder;
import dev.matricula.payments.providers.GatewayMessages.RefundState;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Unavailable;
import dev.matricula.shared.platform.StandardWebhooks;
import dev.matricula.shared.platform.Web;
import java.net.URI;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Any provider, behind a small service of the school's that speaks the gateway protocol. */
public final class Gateway implements Provider {
  public static final String NAME = "gateway";

  /** The secret's JSON. */
  public record Account(
      @Nullable String url, @Nullable String apiKey, @Nullable List<String> webhookSecrets) {}

  private static final Set<Integer> REFUSALS = Set.of(400, 402, 404, 422);

  private final String url;
  private final String apiKey;
  private final List<String> webhookSecrets;
  private final Supplier<Web> web;

  private Gateway(String url, Account account, Supplier<Web> web) {
    this.url = url.replaceFirst("/$", "");
    this.apiKey = requireNonNullElse(account.apiKey(), "");
    this.webhookSecrets = requireNonNullElse(account.webhookSecrets(), List.of());
    this.web = web;
  }

  public static Optional<Provider> connect(Account account, Supplier<Web> web) {
    return Optional.ofNullable(account.url()).map(url -> new Gateway(url, account, web));
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Optional<Opened> openCheckout(Order order) {
    CheckoutOrder body =
        new CheckoutOrder(
            order.enrollmentId().value(),
            decimal(order.amount()),
            order.amount().currency(),
            order.description(),
            order.returnUrl(),
            order.payBy());
    Web.Answer answer = send("POST", "/checkouts", order.key(), Json.write(body));
    if (REFUSALS.contains(answer.status())) {
      throw new Refused("The gateway answered " + answer.status() + ": " + answer.body());
    }
    String page = understand(answer, CheckoutOpened.class, CheckoutOpened::checkoutUrl);
    return Optional.of(new Opened(page, order.amount(), order.payBy(), null));
  }

  /** A payment that staff have assigned is still listed under the id that it came with. */
  @Override
  public Listing list(Ledger ledger) {
    Stream<String> others =
        ledger.movements().payments().stream()
            .filter(each -> each.ref().provider().equals(NAME))
            .flatMap(each -> Stream.ofNullable(each.named()));
    ProviderReport report =
        Stream.concat(Stream.of(ledger.id().value()), others)
            .distinct()
            .map(named -> list(ledger, named))
            .reduce(ProviderReport.NONE, ProviderReport::plus);
    return new Listing(report, List.of(), List.of(), List.of());
  }

  private ProviderReport list(Ledger ledger, String named) {
    String query = "?enrollment_id=" + URLEncoder.encode(named, UTF_8).replace("+", "%20");
    Web.Answer answer = send("GET", "/payments" + query, null, null);
    return understand(answer, Payments.class, payments -> reportOn(ledger, payments));
  }

  private static ProviderReport reportOn(Ledger ledger, Payments payments) {
    ProviderReport report = ProviderReport.NONE;
    for (PaymentState each : payments.items()) {
      if (Ledger.idFor(each.enrollmentId()).equals(ledger.id())
          || ledger.movements().payment(new PaymentRef(NAME, each.paymentId())).isPresent()) {
        report = report.plus(report(each));
      }
    }
    return report;
  }

  @Override
  public Refund.Report refund(String enrollmentId, Refund refund) {
    String paymentId = refund.payment().id();
    Money sum = refund.amount();
    RefundOrder body =
        new RefundOrder(paymentId, enrollmentId, refund.reference(), decimal(sum), sum.currency());
    Web.Answer answer = send("POST", "/refunds", refund.reference(), Json.write(body));
    return REFUSALS.contains(answer.status())
        ? refund.report(null, Refund.Status.FAILED)
        : understand(
            answer, RefundState.class, made -> refund.report(made.refundId(), status(made)));
  }

  @Override
  public Optional<Notice> readWebhook(Function<String, Optional<String>> header, String body) {
    if (webhookSecrets.stream()
        .noneMatch(secret -> StandardWebhooks.isSigned(secret, header, body))) {
      throw Provider.badSignature();
    }
    PaymentState state = Json.read(body, PaymentState.class);
    PaymentRef ref = new PaymentRef(NAME, state.paymentId());
    return Optional.of(new Notice(ref, state.enrollmentId(), report(state), false));
  }

  /** A chargeback also says that the payment had succeeded. */
  private static ProviderReport report(PaymentState state) {
    PaymentRef ref = new PaymentRef(NAME, state.paymentId());
    Money amount = Money.parse(state.amount(), state.currency());
    boolean chargedBack = state.status() == PaymentStatus.CHARGED_BACK;
    String part = state.chargedBackAmount();
    Money taken = part == null ? amount : Money.parse(part, state.currency());
    Payment.Status status =
        chargedBack ? Payment.Status.SUCCEEDED : Payment.Status.valueOf(state.status().name());
    Payment payment = Payment.of(ref, status, amount).from(state.enrollmentId(), state.payer());
    List<Refund.Report> refunds = new ArrayList<>();
    for (RefundState each : requireNonNullElse(state.refunds(), List.<RefundState>of())) {
      Money sum = Money.parse(each.amount(), state.currency());
      refunds.add(new Refund.Report(ref, each.refundId(), each.reference(), sum, status(each)));
    }
    List<Chargeback> chargebacks =
        chargedBack ? List.of(new Chargeback(ref, ref.id(), taken, false)) : List.of();
    return new ProviderReport(List.of(payment), List.copyOf(refunds), chargebacks);
  }

  private static Refund.Status status(RefundState refund) {
    return Refund.Status.valueOf(refund.status().name());
  }

  private Web.Answer send(
      String method, String path, @Nullable String idempotencyKey, @Nullable String body) {
    Map<String, String> headers =
        new TreeMap<>(
            Map.of("Authorization", "Bearer " + apiKey, "Content-Type", "application/json"));
    if (idempotencyKey != null) {
      headers.put("Idempotency-Key", idempotencyKey);
    }
    return web.get().send(new Web.Call(NAME, method, URI.create(url + path), headers, body));
  }

  private static <T, R> R understand(Web.Answer answer, Class<T> type, Function<T, R> meaning) {
    if (!answer.succeeded()) {
      throw new Unavailable("The gateway answered " + answer.status());
    }
    try {
      return meaning.apply(Json.read(answer.body(), type));
    } catch (Refusal nonsense) {
      throw new Unavailable("The gateway's answer breaks the protocol", nonsense);
    }
  }

  private static String decimal(Money money) {
    return money.major().toPlainString();
  }
}
