package dev.matricula.payments.checkout;

import static java.util.Objects.requireNonNull;

import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.LedgerFacts;
import dev.matricula.payments.domain.Invoice;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.payments.providers.Provider;
import dev.matricula.shared.http.Request;
import dev.matricula.shared.http.Templates;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Times;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What a student sees of their invoice, with a button for each provider. */
public record PayPage(String school, String url, Ledger ledger, Trouble trouble) {
  enum Trouble {
    NONE,
    DOWN,
    REFUSED
  }

  public static String url(Request request, Ledger ledger) {
    return request.baseUrl()
        + "/pay/"
        + Ledgers.payToken(ledger.id(), requireNonNull(ledger.invoice()));
  }

  String render(List<Provider> providers, Instant now) {
    Invoice invoice = requireNonNull(ledger.invoice());
    Optional<Money> payable = ledger.payable(now);
    List<Map<String, Object>> buttons =
        payable.stream()
            .flatMap(due -> providers.stream().map(provider -> button(provider, due)))
            .toList();
    Map<String, Object> view =
        new HashMap<>(
            Map.of(
                "school",
                school,
                "title",
                invoice.order().cohortTitle(),
                "lines",
                lines(invoice),
                "deadline",
                Times.withZone(invoice.payBy(), invoice.order().timeZone(), Locale.UK),
                "buttons",
                buttons,
                "choice",
                buttons.size() > 1,
                "down",
                trouble == Trouble.DOWN,
                "refused",
                trouble == Trouble.REFUSED,
                "blocked",
                invoice.blocked() != null,
                "days",
                Invoice.LONGEST_DEBIT.toDays()));
    view.putAll(
        Map.of(
            "payable",
            payable.isPresent(),
            "processing",
            ledger.isProcessing(),
            "overdue",
            ledger.due().isPresent() && payable.isEmpty() && !ledger.isProcessing(),
            "paid",
            ledger.status() == InvoiceStatus.PAID,
            "closed",
            ledger.status() == InvoiceStatus.CLOSED));
    return Templates.render("payments/pay.html", view);
  }

  private Map<String, Object> button(Provider provider, Money due) {
    Money amount = provider.atOnce(due);
    return Map.of(
        "action",
        url + "?provider=" + provider.name(),
        "provider",
        provider.name(),
        "amount",
        amount.format(Locale.ENGLISH),
        "part",
        !amount.equals(due));
  }

  private List<Map<String, String>> lines(Invoice invoice) {
    String currency = invoice.total().currency();
    LedgerFacts.Balance sums = ledger.movements().balance(currency);
    return Stream.of(
            Map.entry("Price", invoice.total().amount()),
            Map.entry("Received", sums.received()),
            Map.entry("Being refunded", sums.owed()),
            Map.entry("Refunded", sums.refunded()),
            Map.entry("Charged back", sums.chargedBack()),
            Map.entry(
                "Left to pay",
                sums.received() == 0 ? 0 : ledger.due().map(Money::amount).orElse(0L)))
        .filter(line -> line.getValue() > 0)
        .map(
            line ->
                Map.of(
                    "label",
                    line.getKey(),
                    "value",
                    Money.capped(line.getValue(), currency).format(Locale.ENGLISH)))
        .toList();
  }
}
