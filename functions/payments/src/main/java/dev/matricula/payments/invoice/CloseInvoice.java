package dev.matricula.payments.invoice;

import static java.util.Objects.requireNonNull;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.payments.checkout.OpenCheckout;
import dev.matricula.payments.domain.Closing;
import dev.matricula.payments.domain.Invoice;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.Portion;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.payments.payment.Inquiry;
import dev.matricula.payments.providers.Providers;
import dev.matricula.shared.kernel.Unavailable;
import dev.matricula.shared.unitofwork.Transactions;
import java.time.Instant;
import java.util.Optional;

/**
 * Decides the race between paying and expiring. An invoice closes only after every provider has
 * answered a listing that began after the deadline; while one is down, the seat stays held. It
 * stays open, with a later deadline, for a student who could not pay or whose payment is on its
 * way.
 */
public record CloseInvoice(AccountId enrollmentId, Instant payBy) {
  public InvoiceStatus handle(Transactions transactions, Providers providers) {
    if (transactions.platform().now().isBefore(payBy)) {
      throw new Unavailable("The deadline has not passed by this clock");
    }
    Ledger ledger = transactions.call(work -> Ledgers.getOrStart(work, enrollmentId));
    Invoice invoice = ledger.invoice();
    if (ledger.verdict() == InvoiceStatus.PAID
        || ledger.status() == InvoiceStatus.CLOSED
        || (invoice != null && invoice.payBy().isAfter(payBy))) {
      return ledger.verdict();
    }
    if (invoice != null && invoice.blocked() != null) {
      return new OpenCheckout(providers, Portion.NEXT, ledger.nextPart())
          .tryForStudent(transactions, ledger, invoice.blocked())
          .verdict();
    }
    return Inquiry.of(providers, providers.concerning(ledger), ledger)
        .requireAnswers()
        .enter(
            transactions,
            (work, informed) -> {
              boolean unsure =
                  informed.verdict() == InvoiceStatus.OPEN
                      && !requireNonNull(informed.invoice()).unseen().isEmpty();
              Ledgers.save(
                  work, unsure ? informed : new Closing(informed, work.now()).atDeadline(payBy));
              return Optional.of(Ledgers.getOrStart(work, enrollmentId).verdict())
                  .filter(status -> !unsure);
            })
        .orElseThrow(
            () -> new Unavailable("A provider does not know one of the invoice's checkouts"));
  }
}
