package dev.matricula.payments.payment;

import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.payments.domain.PaymentRef;
import dev.matricula.payments.domain.ProviderReport;
import dev.matricula.shared.kernel.Digest;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Which ledger a provider's payment belongs to: the first that named it. News of a payment that no
 * ledger has yet waits here for it.
 */
public final class PaymentIndex {
  /** News that waits longer is about another business's payment on the same provider account. */
  private static final Duration PATIENCE = Duration.ofDays(90);

  public record Entry(
      PaymentRef payment,
      @Nullable EnrollmentId ledger,
      @Nullable ProviderReport waiting,
      @Nullable Instant waitsUntil) {}

  public static final Kind<Entry> KIND =
      Kind.of("payment_index", Entry.class, entry -> key(entry.payment()))
          .expiring(Entry::waitsUntil);

  private PaymentIndex() {}

  public static Key key(PaymentRef payment) {
    return new Key("payment#" + payment.provider() + "#" + Digest.hex(payment.id()), "payment");
  }

  public static Optional<EnrollmentId> ledgerOf(UnitOfWork work, PaymentRef payment) {
    return work.find(KIND, key(payment)).map(Entry::ledger);
  }

  public static void file(UnitOfWork work, PaymentRef payment, EnrollmentId ledger) {
    put(work, new Entry(payment, ledger, null, null));
  }

  /** A voided transfer's reference can be used again. */
  public static void release(UnitOfWork work, PaymentRef payment) {
    put(work, new Entry(payment, null, null, work.now()));
  }

  public static void hold(UnitOfWork work, PaymentRef payment, ProviderReport report) {
    put(
        work,
        new Entry(
            payment,
            null,
            waitingFor(work, payment).plus(report).firstStep(),
            work.now().plus(PATIENCE)));
  }

  public static ProviderReport waitingFor(UnitOfWork work, PaymentRef payment) {
    return work.find(KIND, key(payment)).map(Entry::waiting).orElse(ProviderReport.NONE);
  }

  private static void put(UnitOfWork work, Entry entry) {
    work.prefetch(List.of(key(entry.payment())));
    work.put(KIND, entry);
  }
}
