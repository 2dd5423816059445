package dev.matricula.payments.actions;

import dev.matricula.payments.domain.Invoice;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.News;
import dev.matricula.payments.providers.Provider;
import dev.matricula.payments.providers.Providers;
import dev.matricula.payments.store.Ledgers;
import dev.matricula.shared.store.Due;
import dev.matricula.shared.value.Unavailable;
import dev.matricula.shared.work.Failures;
import dev.matricula.shared.work.UnitOfWork;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Sends refunds that wait, and asks the providers about ledgers whose webhooks may be lost. */
public record Reconcile(Providers providers) {
  private static final Duration GRACE = Duration.ofSeconds(20);
  private static final int LIMIT = 1000;

  public void handle(UnitOfWork unit) {
    Instant now = unit.platform().now();
    List<Ledger> refunding = due(unit, new Due(Ledgers.REFUNDS_TO_SEND, now.minus(GRACE)));
    unit.forEach(refunding, ledger -> new SendRefunds(providers).handle(unit, ledger.id()));
    unit.forEach(due(unit, new Due(Ledgers.TO_RECONCILE, now)), ledger -> look(unit, ledger));
  }

  /** What one provider says is entered even while another is down. */
  private void look(UnitOfWork unit, Ledger ledger) {
    List<String> names = providers.concerning(ledger);
    List<Provider.Listing> listings = new ArrayList<>();
    for (String name : names) {
      try {
        listings.add(providers.get(name).list(ledger));
      } catch (Unavailable down) {
        unit.log("WARN", "reconciliation_waits", Failures.describe(down));
      }
    }
    List<Invoice.Checkout> spent =
        listings.stream().flatMap(listing -> listing.spent().stream()).toList();
    RecordNews.inSteps(
        unit,
        ledger.id(),
        listings.stream().map(Provider.Listing::news).reduce(News.NONE, News::plus),
        (work, informed) -> {
          Ledgers.save(work, informed.amend(invoice -> invoice.without(spent)));
          Ledgers.rewatch(
              work,
              ledger.id(),
              stored ->
                  Optional.ofNullable(stored.watch())
                      .flatMap(
                          watch ->
                              listings.size() < names.size()
                                  ? Optional.of(watch.soon(work.now()))
                                  : watch.afterLook(informed, work.now())));
          return informed;
        });
  }

  private static List<Ledger> due(UnitOfWork unit, Due until) {
    return unit.call(
        work -> work.due(Ledgers.KIND, until, LIMIT).stream().map(Ledgers.Stored::ledger).toList());
  }
}
