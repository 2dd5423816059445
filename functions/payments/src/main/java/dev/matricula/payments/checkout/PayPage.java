package dev.matricula.payments.checkout;

import static java.util.Map.entry;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.function.Predicate.not;

import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.LedgerFacts;
import dev.matricula.contracts.payments.NextInstalment;
import dev.matricula.contracts.payments.Payable;
import dev.matricula.payments.domain.Invoice;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.Portion;
import dev.matricula.payments.invoice.InstalmentView;
import dev.matricula.payments.providers.Provider;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Times;
import java.time.Instant;
import java.util.ArrayList;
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
    Optional<Money> payable = ledger.payable(Portion.NEXT, now);
    List<Map<String, Object>> buttons = new ArrayList<>();
    payable.ifPresent(
        due -> providers.forEach(provider -> buttons.add(button(provider, due, Portion.NEXT))));
    ledger
        .payable(Portion.ALL, now)
        .filter(all -> !payable.equals(Optional.of(all)))
        .ifPresent(
            all -> providers.forEach(provider -> buttons.add(button(provider, all, Portion.ALL))));
    List<Map<String, String>> parts =
        InstalmentView.of(ledger, now).stream()
            .filter(part -> !part.amount().isZero())
            .map(part -> part(invoice, part))
            .toList();
    Optional<NextInstalment> next = ledger.nextInstalment();
    return Map.ofEntries(
        entry("school", school),
        entry("seats", requireNonNullElse(invoice.order().seats(), 1)),
        entry("several", requireNonNullElse(invoice.order().seats(), 1) > 1),
        entry("parts", parts),
        entry("scheduled", parts.size() > 1),
        entry("secured", ledger.isSecured()),
        entry("on_account", invoice.isOnAccount()),
        entry("past_due", next.map(NextInstalment::dueAt).filter(now::isAfter).isPresent()),
        entry("late", ledger.isPastGrace(now)),
        entry("title", invoice.order().cohortTitle()),
        entry("lines", lines(invoice)),
        entry("deadline", time(invoice, next.map(NextInstalment::dueAt).orElse(invoice.payBy()))),
        entry("buttons", buttons),
        entry("choice", providers.size() > 1),
        entry("down", trouble == Trouble.DOWN),
        entry("refused", trouble == Trouble.REFUSED),
        entry("blocked", invoice.blocked() != null),
        entry("days", Payable.LONGEST_DEBIT.toDays()),
        entry("payable", payable.isPresent()),
        entry("processing", ledger.isProcessing()),
        entry("overdue", ledger.due().isPresent() && payable.isEmpty() && !ledger.isProcessing()),
        entry("paid", ledger.status() == InvoiceStatus.PAID),
        entry("closed", ledger.status() == InvoiceStatus.CLOSED));
  }

  private static String time(Invoice invoice, Instant at) {
    return Times.withZone(at, invoice.order().timeZone(), Locale.UK);
  }

  private static Map<String, String> part(Invoice invoice, InstalmentView part) {
    return Map.of(
        "date",
        Times.date(part.dueAt(), invoice.order().timeZone(), Locale.UK),
        "amount",
        part.amount().format(Locale.ENGLISH),
        "status",
        Json.word(part.status()));
  }

  /** A page that is out of date must not lead on to the instalment after the one that it shows. */
  private String choice(Portion portion) {
    if (portion == Portion.ALL) {
      return "&portion=all";
    }
    return requireNonNull(ledger.invoice()).instalments() == null
        ? ""
        : "&part=" + ledger.nextPart();
  }

  private Map<String, Object> button(Provider provider, Money due, Portion portion) {
    Money amount = provider.atOnce(due);
    return Map.ofEntries(
        entry("action", url + "?provider=" + provider.name() + choice(portion)),
        entry("all", portion == Portion.ALL),
        entry("provider", provider.name()),
        entry("amount", amount.format(Locale.ENGLISH)),
        entry("part", !amount.equals(due)));
  }

  private List<Map<String, String>> lines(Invoice invoice) {
    String currency = invoice.total().currency();
    LedgerFacts.Balance sums = ledger.movements().balance(currency);
    long left = ledger.due().filter(not(invoice.total()::equals)).map(Money::amount).orElse(0L);
    long waived = ledger.status() == InvoiceStatus.CLOSED ? 0 : invoice.parts().waived();
    return Stream.of(
            entry("Price", invoice.total().amount()),
            entry("Waived", waived),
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
