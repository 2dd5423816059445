package dev.matricula.local.sandbox;

import dev.matricula.local.web.School;
import dev.matricula.local.web.Site;
import dev.matricula.payments.domain.Payment;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.http.Templates;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.platform.Web;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A provider's API in front of a bank, with its hosted pay page, under {@code /<name>}. */
public abstract class StandIn implements Site {
  /** A signed webhook. */
  public record Notice(Map<String, String> headers, String body) {}

  /** {@code randomHex} makes the secrets. The URI of a webhook is a path below the API. */
  record Setup(
      String url,
      Supplier<Instant> clock,
      Supplier<String> randomHex,
      Consumer<Web.Call> webhooks) {}

  private final String name;
  protected final String url;
  protected final Bank bank;
  protected final String webhookSecret;
  private final Consumer<Web.Call> webhooks;
  private volatile boolean down;
  private volatile boolean refusing;

  StandIn(String name, Setup setup) {
    this.name = name;
    this.url = setup.url() + "/" + name;
    this.bank = new Bank(setup.clock());
    this.webhookSecret = "whsec_" + setup.randomHex().get();
    this.webhooks = setup.webhooks();
  }

  /** What goes into the provider's secret. */
  public abstract Object account();

  /** The webhooks that tell all that has happened to a charge. */
  public abstract List<Notice> notices(String chargeId);

  protected abstract Reply api(Web.Call call, String route);

  public final String name() {
    return name;
  }

  /** The logical id of the provider's secret in the template, and the name of its output. */
  public final String secretName() {
    return name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1) + "Secret";
  }

  public final Bank bank() {
    return bank;
  }

  public final String webhookSecret() {
    return webhookSecret;
  }

  public final void setDown(boolean isDown) {
    down = isDown;
  }

  /** While it refuses, it opens no checkout, as for an account that is not yet activated. */
  public final void setRefusing(boolean refuses) {
    refusing = refuses;
  }

  public final void announce(String chargeId) {
    for (Notice notice : notices(chargeId)) {
      webhooks.accept(Site.call("POST", "/webhooks/" + name, notice.headers(), notice.body()));
    }
  }

  protected final String pageOf(Bank.Checkout checkout) {
    return url + "/checkout/" + checkout.id();
  }

  @Override
  public final Reply answer(Web.Call call) {
    String path = call.uri().getPath().substring(name.length() + 1);
    String route = call.method() + " " + path;
    if (down) {
      return Reply.text(503, "text/plain", "down");
    } else if (refusing && route.matches("POST .*/(checkouts|sessions)")) {
      return Reply.json(
          400, Map.of("error", Map.of("message", "This account cannot take payments yet.")));
    } else if (!path.startsWith("/checkout/")) {
      return api(call, route);
    }
    Bank.Checkout checkout =
        bank.checkout(School.idOf(path)).orElseThrow(() -> Refusal.notFound("checkout"));
    if (call.method().equals("GET")) {
      String amount = checkout.amount().format(Locale.ENGLISH);
      Map<String, String> values =
          Map.of("provider", name, "description", checkout.description(), "amount", amount);
      return Reply.page(200, Templates.render("sandbox/checkout.html", values));
    }
    announce(bank.payCheckout(checkout.id(), Payment.Status.SUCCEEDED).id());
    return Reply.empty(303).with("Location", checkout.returnUrl());
  }
}
