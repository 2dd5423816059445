package dev.matricula.payments.checkout;

import static java.util.Map.entry;
import static java.util.Objects.requireNonNull;

import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.LedgerFacts;
import dev.matricula.payments.domain.Invoice;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.providers.Provider;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Times;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What a student sees of their invoice, with a button for each provider. */
record PayPage(String school, String url, Ledger ledger, Trouble trouble) {
  enum Trouble {
    NONE,
    DOWN,
    REFUSED
  }

  /** The values of pay.html. */
  Map<String, Object> view(List<Provider> providers, Instant now) {
    Invoice invoice = requireNonNull(ledger.invoice());
    Optional<Money> payable = ledger.payable(now);
    List<Map<String, Object>> buttons =
        payable.stream()
            .flatMap(due -> providers.stream().map(provider -> button(provider, due)))
            .toList();
    return Map.ofEntries(
        entry("school", school),
        entry("title", invoice.order().cohortTitle()),
        entry("lines", lines(invoice)),
        entry("deadline", Times.withZone(invoice.payBy(), invoice.order().timeZone(), Locale.UK)),
        entry("buttons", buttons),
        entry("choice", buttons.size() > 1),
        entry("down", trouble == Trouble.DOWN),
        entry("refused", trouble == Trouble.REFUSED),
        entry("blocked", invoice.blocked() != null),
        entry("days", Invoice.LONGEST_DEBIT.toDays()),
        entry("payable", payable.isPresent()),
        entry("processing", ledger.isProcessing()),
        entry("overdue", ledger.due().isPresent() && payable.isEmpty() && !ledger.isProcessing()),
        entry("paid", ledger.status() == InvoiceStatus.PAID),
        entry("closed", ledger.status() == InvoiceStatus.CLOSED));
  }

  private Map<String, Object> button(Provider provider, Money due) {
    Money amount = provider.atOnce(due);
    return Map.ofEntries(
        entry("action", url + "?provider=" + provider.name()),
        entry("provider", provider.name()),
        entry("amount", amount.format(Locale.ENGLISH)),
        entry("part", !amount.equals(due)));
  }

  private List<Map<String, String>> lines(Invoice invoice) {
    String currency = invoice.total().currency();
    LedgerFacts.Balance sums = ledger.movements().balance(currency);
    long left = sums.received() == 0 ? 0 : ledger.due().map(Money::amount).orElse(0L);
    return Stream.of(
            entry("Price", invoice.total().amount()),
            entry("Received", sums.received()),
            entry("Being refunded", sums.owed()),
            entry("Refunded", sums.refunded()),
            entry("Charged back", sums.chargedBack()),
            entry("Left to pay", left))
        .filter(line -> line.getValue() > 0)
        .map(line -> line(line.getKey(), Money.capped(line.getValue(), currency)))
        .toList();
  }

  private static Map<String, String> line(String label, Money amount) {
    return Map.of("label", label, "value", amount.format(Locale.ENGLISH));
  }
}
