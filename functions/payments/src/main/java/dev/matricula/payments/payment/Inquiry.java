package dev.matricula.payments.payment;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.ProviderReport;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.payments.providers.Provider;
import dev.matricula.payments.providers.Providers;
import dev.matricula.shared.kernel.Unavailable;
import dev.matricula.shared.unitofwork.Transactions;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * What some providers have just said about a ledger.
 *
 * @param failure why one of them gave no answer
 */
public record Inquiry(
    AccountId id, Map<String, Provider.Listing> listings, @Nullable Unavailable failure) {

  /** What one provider says counts even while another is down. */
  public static Inquiry of(Providers providers, List<String> names, Ledger ledger) {
    Map<String, Provider.Listing> listings = new TreeMap<>();
    Unavailable failure = null;
    for (String name : names) {
      try {
        Optional<Provider.Listing> listing = providers.find(name).map(each -> each.list(ledger));
        listings.put(name, listing.orElseGet(() -> unanswered(name, ledger)));
      } catch (Unavailable down) {
        failure = down;
      }
    }
    return new Inquiry(ledger.id(), listings, failure);
  }

  /** {@code last} commits with the end of the report, and must save the ledger that it is given. */
  public <T> T enter(Transactions transactions, BiFunction<UnitOfWork, Ledger, T> last) {
    ProviderReport report =
        listings.values().stream()
            .map(Provider.Listing::report)
            .reduce(ProviderReport.NONE, ProviderReport::plus);
    return RecordReport.inSteps(
        transactions,
        id,
        report,
        (work, informed) -> {
          Ledger ledger = informed.stillOnTheirWay(report.payments());
          for (Map.Entry<String, Provider.Listing> each : listings.entrySet()) {
            Provider.Listing said = each.getValue();
            ledger =
                ledger.amend(invoice -> invoice.heard(each.getKey(), said.spent(), said.unseen()));
          }
          return last.apply(work, ledger);
        });
  }

  public Ledger enter(Transactions transactions) {
    return enter(transactions, Ledgers::save);
  }

  public Inquiry requireAnswers() {
    if (failure != null) {
      throw failure;
    }
    return this;
  }

  public List<Provider.Opened> openAt(String provider) {
    Provider.Listing listing = listings.get(provider);
    return listing == null ? List.of() : listing.open();
  }

  /** A provider whose secret has been emptied may still hold money from its checkouts. */
  private static Provider.Listing unanswered(String name, Ledger ledger) {
    return new Provider.Listing(
        ProviderReport.NONE, List.of(), List.of(), ledger.checkoutsAt(name));
  }
}
