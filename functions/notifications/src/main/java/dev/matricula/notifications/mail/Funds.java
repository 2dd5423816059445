package dev.matricula.notifications.mail;

import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.LedgerFacts;
import dev.matricula.contracts.payments.LedgerSummary;
import dev.matricula.contracts.payments.NextInstalment;
import dev.matricula.shared.kernel.Money;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The newest word from the ledger.
 *
 * @param due what is left to pay
 * @param comingBack the refunds that have not arrived
 * @param kept what has been paid, in minor units of the price
 * @param instalments how many parts the ledger knows of, if it has a schedule
 * @param next once the first part is paid, or the order is on account
 */
@RecordBuilder
public record Funds(
    long version,
    InvoiceStatus status,
    @Nullable Instant payBy,
    @Nullable Money due,
    boolean processing,
    List<Money> comingBack,
    long kept,
    @Nullable Integer instalments,
    @Nullable NextInstalment next) {
  static Funds unheard(InvoiceStatus status) {
    return FundsBuilder.builder().status(status).comingBack(List.of()).build();
  }

  static Funds of(LedgerFacts ledger, long version) {
    LedgerSummary summary = ledger.summaryOrNone();
    return new Funds(
        version,
        ledger.status(),
        summary.payBy(),
        summary.due(),
        summary.processing(),
        LedgerSummary.Owed.sums(summary.owed()),
        summary.kept(),
        summary.instalments(),
        summary.nextInstalment());
  }

  /** The seats still depend on a payment by the deadline. */
  boolean awaitsFirstPayment() {
    return status == InvoiceStatus.OPEN && next == null;
  }

  /** It may not have heard of a surcharge yet. */
  boolean knowsThePriceOf(Recipient recipient) {
    return recipient.schedule() == null
        || requireNonNullElse(instalments, 0) >= recipient.schedule().size();
  }

  /** Never more than the price, which falls with released seats before the ledger knows. */
  Money leftToPay(Recipient recipient) {
    Money price = recipient.price();
    return due == null || due.amount() > price.amount() ? price : due;
  }

  /** What confirms the seats: the rest of the first instalment, or else of the price. */
  Money firstPayment(Recipient recipient) {
    Money left = leftToPay(recipient);
    if (recipient.schedule() == null) {
      return left;
    }
    long rest = recipient.schedule().get(0).amount().amount() - kept;
    return rest > 0 && rest < left.amount() ? left.withAmount(rest) : left;
  }
}
