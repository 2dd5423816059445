package dev.matricula.payments.checkout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.Portion;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.payments.providers.Provider;
import dev.matricula.payments.providers.Providers;
import dev.matricula.shared.http.Advice;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.http.Request;
import dev.matricula.shared.http.Templates;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Unavailable;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.unitofwork.Transactions;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.security.MessageDigest;
import java.util.Map;
import java.util.function.Supplier;

/** The link in a student's mail. Holding it is all the proof that it asks. */
public record PayRoutes(Platform platform) {
  public static final Advice BROKEN_LINK =
      new Advice(
          "This payment link does not work",
          "It may have been cut short. Open it again with the button in your e-mail, or copy all of it into the address bar. If it still fails, ask the school for a new link.");

  public static String url(Request request, Ledger ledger) {
    String token = Ledgers.payToken(ledger.id(), requireNonNull(ledger.invoice()));
    return request.baseUrl() + "/pay/" + token;
  }

  public Reply show(UnitOfWork work, Request request) {
    return page(200, request, ledger(work, request), PayPage.Trouble.NONE);
  }

  public Reply checkOut(Transactions transactions, Request request) {
    Supplier<Ledger> current = () -> transactions.call(work -> ledger(work, request));
    Ledger ledger = current.get();
    Providers providers = Providers.of(platform);
    String wanted = request.query("provider", String.class).orElse("");
    Portion portion = request.query("portion", Portion.class).orElse(Portion.NEXT);
    int part =
        request.query("part", text -> Json.read(text, Integer.class)).orElseGet(ledger::nextPart);
    OpenCheckout opening = new OpenCheckout(providers, portion, part);
    try {
      return providers.all().stream()
          .filter(provider -> wanted.isEmpty() || provider.name().equals(wanted))
          .findFirst()
          .flatMap(provider -> opening.handle(transactions, provider, ledger, url(request, ledger)))
          .map(url -> Reply.empty(303).with("Location", url))
          .orElseGet(() -> page(409, request, current.get(), PayPage.Trouble.NONE));
    } catch (Provider.Refused refused) {
      return page(409, request, current.get(), PayPage.Trouble.REFUSED);
    } catch (Unavailable down) {
      return page(503, request, current.get(), PayPage.Trouble.DOWN).with("Retry-After", "30");
    }
  }

  private static Ledger ledger(UnitOfWork work, Request request) {
    String token = request.path("token");
    AccountId id =
        request.path(
            "token", text -> new AccountId(text.substring(0, Math.max(0, text.lastIndexOf('.')))));
    return Ledgers.find(work, id)
        .filter(
            found -> found.invoice() != null && same(token, Ledgers.payToken(id, found.invoice())))
        .orElseThrow(() -> Refusal.notFound("invoice"));
  }

  /** In constant time, so that a token cannot be guessed piece by piece. */
  private static boolean same(String given, String token) {
    return MessageDigest.isEqual(given.getBytes(UTF_8), token.getBytes(UTF_8));
  }

  private Reply page(int status, Request request, Ledger ledger, PayPage.Trouble trouble) {
    PayPage page =
        new PayPage(platform.setting("SCHOOL_NAME"), url(request, ledger), ledger, trouble);
    Map<String, Object> view = page.view(Providers.of(platform).all(), platform.now());
    return Reply.page(status, Templates.render("payments/pay.html", view));
  }
}
