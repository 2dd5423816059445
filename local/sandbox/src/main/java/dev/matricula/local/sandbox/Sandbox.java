package dev.matricula.local.sandbox;

import dev.matricula.local.web.Site;
import dev.matricula.notifications.mail.Mailer;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.platform.Web;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The whole outside world at one address. */
public final class Sandbox implements Site {
  private final Site issuer;
  private final Supplier<List<Mailer.Mail>> mail;
  private final GatewayStandIn gateway;
  private final StripeStandIn stripe;

  /** {@code randomHex} makes the webhook secrets. */
  public Sandbox(
      String url,
      Site issuer,
      Supplier<Instant> clock,
      Supplier<String> randomHex,
      Consumer<Web.Call> courier,
      Supplier<List<Mailer.Mail>> mail) {
    this.issuer = issuer;
    this.mail = mail;
    this.gateway = new GatewayStandIn(url, clock, "whsec_" + randomHex.get(), courier);
    this.stripe = new StripeStandIn(url, clock, "whsec_" + randomHex.get(), courier);
  }

  public GatewayStandIn gateway() {
    return gateway;
  }

  public StripeStandIn stripe() {
    return stripe;
  }

  public List<StandIn> providers() {
    return List.of(gateway, stripe);
  }

  @Override
  public Reply answer(Web.Call call) {
    if (Site.route(call).equals("GET /mail")) {
      // A plus sign in an address is seldom escaped.
      String to = Site.fields(call.uri().getRawQuery()).getOrDefault("to", "").replace(' ', '+');
      return Reply.ok(
          Map.of(
              "items",
              mail.get().stream()
                  .filter(each -> to.isEmpty() || each.to().value().equalsIgnoreCase(to))
                  .toList()));
    }
    return providers().stream()
        .filter(provider -> call.uri().getPath().startsWith("/" + provider.name() + "/"))
        .<Site>map(provider -> provider)
        .findFirst()
        .orElse(issuer)
        .answer(call);
  }
}
