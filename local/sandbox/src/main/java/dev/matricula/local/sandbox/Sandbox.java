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

  public Sandbox(
      String url,
      Site issuer,
      Supplier<Instant> clock,
      Supplier<String> randomHex,
      Consumer<Web.Call> webhooks,
      Supplier<List<Mailer.Mail>> mail) {
    this.issuer = issuer;
    this.mail = mail;
    StandIn.Setup setup = new StandIn.Setup(url, clock, randomHex, webhooks);
    this.gateway = new GatewayStandIn(setup);
    this.stripe = new StripeStandIn(setup);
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
      List<Mailer.Mail> sent =
          mail.get().stream()
              .filter(each -> to.isEmpty() || each.to().value().equalsIgnoreCase(to))
              .toList();
      return Reply.ok(Map.of("items", sent));
    }
    for (StandIn provider : providers()) {
      if (call.uri().getPath().startsWith("/" + provider.name() + "/")) {
        return provider.answer(call);
      }
    }
    return issuer.answer(call);
  }
}
