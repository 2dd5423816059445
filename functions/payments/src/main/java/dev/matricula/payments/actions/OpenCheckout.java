package dev.matricula.payments.actions;

import static java.util.Objects.requireNonNull;

import dev.matricula.payments.domain.Invoice;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.Watch;
import dev.matricula.payments.providers.Provider;
import dev.matricula.payments.store.Ledgers;
import dev.matricula.shared.value.EnrollmentId;
import dev.matricula.shared.work.UnitOfWork;
import dev.matricula.shared.work.Work;
import java.util.Optional;

/** Opens a checkout for what is left to pay. It is on record before the student can reach it. */
public record OpenCheckout(Provider provider) {
  /** Returns where to send the student, or nothing if the invoice takes no payment now. */
  public Optional<String> handle(UnitOfWork unit, Ledger ledger, String returnUrl) {
    Invoice invoice = requireNonNull(ledger.invoice());
    return ledger
        .payable(unit.platform().now())
        .filter(amount -> invoice.canOpenCheckout())
        .flatMap(
            amount -> {
              Provider.Opened opened =
                  provider.openCheckout(
                      new Provider.Order(
                          ledger.id(),
                          amount,
                          invoice.order().cohortTitle(),
                          returnUrl,
                          invoice.payBy(),
                          unit.platform().newId()));
              return unit.call(work -> record(work, ledger.id(), opened));
            });
  }

  private static Optional<String> record(Work work, EnrollmentId id, Provider.Opened opened) {
    Ledger ledger = Ledgers.getOrStart(work, id);
    if (ledger.payable(work.now()).isEmpty()) {
      return Optional.empty();
    }
    Invoice.Checkout checkout = opened.checkout();
    if (checkout != null) {
      Ledgers.save(work, ledger.amend(invoice -> invoice.opened(checkout)));
    }
    Ledgers.rewatch(work, id, stored -> Optional.of(Watch.from(work.now())));
    return Optional.of(opened.url());
  }
}
