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

  protected final String name;
  protected final String url;
  protected final Bank bank;
  protected final String webhookSecret;
  private final Consumer<Web.Call> courier;
  private volatile boolean down;
  private volatile boolean refusing;

  /** The courier takes a webhook whose URI is a path below the API. */
  protected StandIn(
      String name,
      String sandboxUrl,
      Supplier<Instant> clock,
      String webhookSecret,
      Consumer<Web.Call> courier) {
    this.name = name;
    this.url = sandboxUrl + "/" + name;
    this.bank = new Bank(clock);
    this.webhookSecret = webhookSecret;
    this.courier = courier;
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
    notices(chargeId)
        .forEach(
            notice ->
                courier.accept(
                    Site.call("POST", "/webhooks/" + name, notice.headers(), notice.body())));
  }

  protected final String pageOf(Bank.Checkout checkout) {
    return url + "/checkout/" + checkout.id();
  }

  @Override
  public final Reply answer(Web.Call call) {
    String path = call.uri().getPath().substring(name.length() + 1);
    if (down) {
      return Reply.text(503, "text/plain", "down");
    } else if (refusing
        && call.method().equals("POST")
        && path.matches(".*/(checkouts|sessions)")) {
      return Reply.json(
          400, Map.of("error", Map.of("message", "This account cannot take payments yet.")));
    } else if (!path.startsWith("/checkout/")) {
      return api(call, call.method() + " " + path);
    }
    Bank.Checkout checkout =
        bank.checkout(School.idOf(path)).orElseThrow(() -> Refusal.notFound("checkout"));
    if (call.method().equals("GET")) {
      return Reply.page(
          200,
          Templates.render(
              "sandbox/checkout.html",
              Map.of(
                  "provider",
                  name,
                  "description",
                  checkout.description(),
                  "amount",
                  checkout.amount().format(Locale.ENGLISH))));
    }
    announce(bank.payCheckout(checkout.id(), Payment.Status.SUCCEEDED).id());
    return Reply.empty(303).with("Location", checkout.returnUrl());
  }
}
