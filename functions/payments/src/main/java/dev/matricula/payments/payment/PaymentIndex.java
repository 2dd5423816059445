package dev.matricula.payments.payment;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.payments.domain.PaymentRef;
import dev.matricula.payments.domain.ProviderReport;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.shared.json.Format;
import dev.matricula.shared.kernel.Digest;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.unitofwork.UnitOfWork;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Which ledger a provider's payment belongs to: the first that named it. A report of a payment that
 * no ledger has yet waits here for it.
 */
public final class PaymentIndex {
  /**
   * A report that waits longer is about another business's payment on the same provider account.
   */
  private static final Duration LONGEST_WAIT = Duration.ofDays(90);

  @RecordBuilder
  public record Entry(
      PaymentRef payment,
      @Nullable AccountId ledger,
      @Nullable ProviderReport waiting,
      @Nullable Instant waitsUntil) {}

  public static final Kind<Entry> KIND =
      Kind.of("payment_index", Entry.class, entry -> key(entry.payment()))
          .expiring(Entry::waitsUntil)
          .upcast(Format::addsOptionalFields);

  private PaymentIndex() {}

  public static Key key(PaymentRef payment) {
    return new Key("payment#" + payment.provider() + "#" + Digest.hex(payment.id()), "payment");
  }

  /** Reads a ledger and the entries of some payments in one round trip. */
  static void prefetch(UnitOfWork work, AccountId ledger, List<PaymentRef> payments) {
    work.prefetch(
        Lists.plus(payments.stream().map(PaymentIndex::key).toList(), Ledgers.key(ledger)));
  }

  static Optional<AccountId> ledgerOf(UnitOfWork work, PaymentRef payment) {
    return work.find(KIND, key(payment)).map(Entry::ledger);
  }

  static void file(UnitOfWork work, PaymentRef payment, AccountId ledger) {
    work.put(KIND, replacing(work, payment).ledger(ledger).build());
  }

  /** A voided transfer's reference can be used again, unless another ledger has it too. */
  static void release(UnitOfWork work, PaymentRef transfer, AccountId ledger) {
    for (PaymentRef ref : List.of(transfer, transfer.canonical())) {
      if (ledgerOf(work, ref).equals(Optional.of(ledger))) {
        work.put(KIND, replacing(work, ref).waitsUntil(work.now()).build());
      }
    }
  }

  static void hold(UnitOfWork work, PaymentRef payment, ProviderReport report) {
    ProviderReport all = waitingFor(work, payment).plus(report).firstStep();
    Instant until = work.now().plus(LONGEST_WAIT);
    work.put(KIND, replacing(work, payment).waiting(all).waitsUntil(until).build());
  }

  static ProviderReport waitingFor(UnitOfWork work, PaymentRef payment) {
    return work.find(KIND, key(payment)).map(Entry::waiting).orElse(ProviderReport.NONE);
  }

  /** An item can only be overwritten once it has been read. */
  private static PaymentIndexEntryBuilder replacing(UnitOfWork work, PaymentRef payment) {
    work.prefetch(List.of(key(payment)));
    return PaymentIndexEntryBuilder.builder().payment(payment);
  }
}
