package dev.matricula.payments.checkout;

import static java.util.Objects.requireNonNull;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.payments.LedgerSummary.CheckoutFailure;
import dev.matricula.payments.domain.Invoice;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.Portion;
import dev.matricula.payments.domain.ReconcileSchedule;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.payments.payment.Inquiry;
import dev.matricula.payments.providers.Provider;
import dev.matricula.payments.providers.Providers;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Unavailable;
import dev.matricula.shared.unitofwork.Transactions;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * Leads a student to a checkout for what is left to pay. The checkout is on record before they can
 * reach it, and so is a failure to open one, since that moves their deadline.
 *
 * @param part the instalment that was next when they pressed Pay. Once that is paid, a second press
 *     must not lead on to the one after
 */
public record OpenCheckout(Providers providers, Portion portion, int part) {
  /** A checkout with less time left than this is not worth going back to. */
  private static final Duration TIME_TO_PAY = Duration.ofMinutes(10);

  /** How long a checkout for a later instalment may stay open. */
  private static final Duration WITHOUT_DEADLINE = Duration.ofDays(1);

  private static final int ROUNDS = 3;

  /**
   * Returns where to send the student, or nothing if the invoice takes no payment now.
   *
   * @throws Provider.Refused if the provider will not open one
   */
  Optional<String> handle(
      Transactions transactions, Provider provider, Ledger first, String returnUrl) {
    AccountId id = first.id();
    try {
      for (int round = 0; round < ROUNDS; round++) {
        Ledger ledger =
            round == 0 ? first : transactions.call(work -> Ledgers.getOrStart(work, id));
        if (ledger.payable(portion, transactions.platform().now()).isEmpty()
            || ledger.nextPart() != part) {
          return Optional.empty();
        }
        Optional<String> url = round(transactions, provider, ledger, returnUrl);
        if (url.isPresent()) {
          return url;
        }
      }
      return Optional.empty();
    } catch (Provider.Refused | Unavailable failure) {
      CheckoutFailure why =
          failure(transactions, provider.name(), failure, transactions.platform().now());
      changeIfOpen(transactions, id, (ledger, now) -> ledger.couldNotPay(why, returnUrl, now));
      throw failure;
    }
  }

  /** At the deadline of a student who could not pay: sees whether they could now, and moves it. */
  public Ledger tryForStudent(Transactions transactions, Ledger ledger, Invoice.Blocked blocked) {
    CheckoutFailure first = blocked.failure();
    BiFunction<Invoice, Instant, Invoice> next = Invoice::anotherChance;
    try {
      Ledger later = ledger.amend(invoice -> invoice.anotherChance(transactions.platform().now()));
      // Nobody learns this checkout's address, so it need not be on record.
      providers
          .find(first.provider())
          .ifPresent(
              provider ->
                  open(
                      transactions,
                      provider,
                      later,
                      later.nextPayment(transactions.platform().now()),
                      blocked.returnUrl()));
    } catch (Provider.Refused | Unavailable failure) {
      Invoice.Blocked still =
          new Invoice.Blocked(
              failure(transactions, first.provider(), failure, first.since()), blocked.returnUrl());
      next = (invoice, now) -> invoice.withBlocked(still).putOff(first.since(), now);
    }
    BiFunction<Invoice, Instant, Invoice> step = next;
    return changeIfOpen(
        transactions,
        ledger.id(),
        (open, now) ->
            open.amend(
                invoice -> invoice.payBy().isAfter(now) ? invoice : step.apply(invoice, now)));
  }

  /** Empty if the ledger has changed meanwhile, as when another press has opened a checkout. */
  private Optional<String> round(
      Transactions transactions, Provider provider, Ledger stored, String returnUrl) {
    List<Invoice.Checkout> known = stored.checkoutsAt(provider.name());
    List<String> asked = known.isEmpty() ? List.of() : List.of(provider.name());
    Inquiry inquiry = Inquiry.of(providers, asked, stored).requireAnswers();
    Ledger ledger = asked.isEmpty() ? stored : inquiry.enter(transactions);
    Instant now = transactions.platform().now();
    Optional<Money> due = ledger.payable(portion, now);
    if (due.isEmpty() || ledger.nextPart() != part) {
      return Optional.empty();
    }
    List<Provider.Opened> open = inquiry.openAt(provider.name());
    Optional<Provider.Opened> usable =
        open.stream()
            .filter(each -> each.amount().equals(provider.atOnce(due.get())))
            .filter(each -> each.expiresAt().isAfter(now.plus(TIME_TO_PAY)))
            .findFirst();
    if (usable.isEmpty()) {
      open.forEach(provider::expire);
      usable = open(transactions, provider, ledger, due.get(), returnUrl);
    }
    return usable.flatMap(opened -> transactions.call(work -> record(work, known, ledger, opened)));
  }

  /** Empty if what is left is too little for the provider, and so has been waived. */
  private static Optional<Provider.Opened> open(
      Transactions transactions, Provider provider, Ledger ledger, Money due, String returnUrl) {
    Invoice invoice = requireNonNull(ledger.invoice());

    if (!invoice.hasRoomAt(provider.name())) {
      throw new Provider.Refused("The invoice has too many checkouts whose outcome is not known.");
    }
    Optional<Provider.Opened> opened =
        provider.openCheckout(
            new Provider.Order(
                ledger.id(),
                provider.atOnce(due),
                invoice.order().cohortTitle(),
                returnUrl,
                ledger.isSecured()
                    ? transactions.platform().now().plus(WITHOUT_DEADLINE)
                    : invoice.payBy(),
                transactions.platform().newId()));
    if (opened.isEmpty()) {
      transactions.run(
          work -> Ledgers.save(work, Ledgers.getOrStart(work, ledger.id()).waive(due, work.now())));
    }
    return opened;
  }

  private static Optional<String> record(
      UnitOfWork work, List<Invoice.Checkout> known, Ledger seen, Provider.Opened opened) {
    Ledger ledger = Ledgers.getOrStart(work, seen.id());
    Invoice.Checkout checkout = opened.checkout();
    boolean overtaken =
        checkout != null && !known.containsAll(ledger.checkoutsAt(checkout.provider()));
    if (overtaken || !ledger.payable(Portion.ALL, work.now()).equals(seen.due())) {
      return Optional.empty();
    }
    Ledger noted = checkout == null ? ledger : ledger.amend(invoice -> invoice.opened(checkout));
    Ledgers.save(
        work,
        noted.amend(
            invoice ->
                noted.isSecured()
                    ? invoice.withBlocked(null)
                    : invoice.reachedCheckout(work.now())));
    Ledgers.reschedule(work, seen.id(), old -> ReconcileSchedule.from(work.now()));
    return Optional.of(opened.url());
  }

  private static CheckoutFailure failure(
      Transactions transactions, String provider, RuntimeException failure, Instant since) {
    transactions.log(
        "WARN",
        "checkout_failed",
        Map.of("provider", provider, "refused", failure instanceof Provider.Refused));
    return new CheckoutFailure(provider, requireNonNull(failure.getMessage()), since);
  }

  private static Ledger changeIfOpen(
      Transactions transactions, AccountId id, BiFunction<Ledger, Instant, Ledger> change) {
    return transactions.call(
        work -> {
          Ledger ledger = Ledgers.getOrStart(work, id);
          return ledger.due().isEmpty()
              ? ledger
              : Ledgers.save(work, change.apply(ledger, work.now()));
        });
  }
}
