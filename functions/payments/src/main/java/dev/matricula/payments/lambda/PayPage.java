package dev.matricula.payments.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.matricula.payments.actions.OpenCheckout;
import dev.matricula.payments.domain.Invoice;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.Payment;
import dev.matricula.payments.providers.Providers;
import dev.matricula.payments.store.Ledgers;
import dev.matricula.shared.events.InvoiceStatus;
import dev.matricula.shared.events.LedgerFacts;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.http.Request;
import dev.matricula.shared.http.Templates;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.value.EnrollmentId;
import dev.matricula.shared.value.Money;
import dev.matricula.shared.value.Refusal;
import dev.matricula.shared.value.Times;
import dev.matricula.shared.value.Unavailable;
import dev.matricula.shared.work.Failures;
import dev.matricula.shared.work.UnitOfWork;
import dev.matricula.shared.work.Work;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/** The page behind the link in a student's mail. Holding the link is all the proof it asks. */
record PayPage(Platform platform, Providers providers) {
  private enum Trouble {
    NONE,
    DOWN,
    REFUSED
  }

  static String url(Request request, EnrollmentId id, Invoice invoice) {
    return request.baseUrl() + "/pay/" + Ledgers.payToken(id, invoice);
  }

  Reply show(Work work, Request request) {
    return page(200, request, ledger(work, request), Trouble.NONE);
  }

  Reply checkOut(UnitOfWork unit, Request request) {
    Ledger ledger = unit.call(work -> ledger(work, request));
    String wanted = request.query("provider", String.class).orElse("");
    try {
      Optional<String> checkout =
          providers.all().stream()
              .filter(provider -> wanted.isEmpty() || provider.name().equals(wanted))
              .findFirst()
              .flatMap(
                  provider ->
                      new OpenCheckout(provider)
                          .handle(
                              unit,
                              ledger,
                              url(request, ledger.id(), requireNonNull(ledger.invoice()))));
      return checkout
          .map(url -> Reply.empty(303).with("Location", url))
          .orElseGet(
              () -> page(409, request, unit.call(work -> ledger(work, request)), Trouble.NONE));
    } catch (Refusal refused) {
      unit.log("WARN", "checkout_refused", Failures.describe(refused));
      return page(409, request, ledger, Trouble.REFUSED);
    } catch (Unavailable down) {
      unit.log("WARN", "checkout_unavailable", Failures.describe(down));
      return page(503, request, ledger, Trouble.DOWN).with("Retry-After", "30");
    }
  }

  private static Ledger ledger(Work work, Request request) {
    String token = request.path("token");
    EnrollmentId id =
        request.path(
            "token",
            text -> new EnrollmentId(text.substring(0, Math.max(0, text.lastIndexOf('.')))));
    return Ledgers.find(work, id)
        .filter(
            found ->
                found.invoice() != null
                    && MessageDigest.isEqual(
                        token.getBytes(UTF_8),
                        Ledgers.payToken(id, found.invoice()).getBytes(UTF_8)))
        .orElseThrow(() -> Refusal.notFound("invoice"));
  }

  private Reply page(int status, Request request, Ledger ledger, Trouble trouble) {
    Invoice invoice = requireNonNull(ledger.invoice());
    Optional<Money> payable = ledger.payable(platform.now());
    LedgerFacts.Balance sums = ledger.movements().balance(invoice.total().currency());
    List<Map<String, String>> buttons =
        payable.isEmpty() || !invoice.canOpenCheckout()
            ? List.of()
            : providers.all().stream()
                .map(
                    provider ->
                        Map.of(
                            "action",
                            url(request, ledger.id(), invoice) + "?provider=" + provider.name(),
                            "provider",
                            provider.name()))
                .toList();
    List<Map<String, String>> lines = new ArrayList<>();
    BiConsumer<String, Long> line =
        (label, amount) -> {
          if (amount > 0) {
            lines.add(
                Map.of(
                    "label",
                    label,
                    "value",
                    invoice.total().withAmount(amount).format(Locale.ENGLISH)));
          }
        };
    line.accept("Price", invoice.total().amount());
    line.accept("Received", sums.received());
    line.accept("Being refunded", sums.owed());
    line.accept("Refunded", sums.refunded());
    line.accept("Charged back", sums.chargedBack());
    Map<String, Object> view =
        new HashMap<>(
            Map.of(
                "school",
                platform.setting("SCHOOL_NAME"),
                "title",
                invoice.order().cohortTitle(),
                "lines",
                lines,
                "deadline",
                Times.withZone(invoice.payBy(), invoice.order().timeZone(), Locale.UK),
                "due",
                payable.map(amount -> amount.format(Locale.ENGLISH)).orElse(""),
                "buttons",
                buttons,
                "choice",
                buttons.size() > 1,
                "down",
                trouble == Trouble.DOWN,
                "refused",
                trouble == Trouble.REFUSED,
                "processing",
                ledger.movements().payments().stream()
                    .anyMatch(payment -> payment.status().compareTo(Payment.Status.FAILED) < 0)));
    view.putAll(
        Map.of(
            "payable",
            payable.isPresent(),
            "overdue",
            payable.isEmpty() && ledger.status() == InvoiceStatus.OPEN,
            "paid",
            ledger.status() == InvoiceStatus.PAID,
            "closed",
            ledger.status() == InvoiceStatus.CLOSED));
    return Reply.page(status, Templates.render("payments/pay.html", view));
  }
}
