package dev.matricula.payments.store;

import static java.util.Objects.requireNonNull;

import dev.matricula.payments.domain.PaymentRef;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.store.Range;
import dev.matricula.shared.value.EnrollmentId;
import dev.matricula.shared.value.Money;
import dev.matricula.shared.work.Work;
import java.time.Instant;
import java.util.Optional;

/** Every movement of money, in the order of booking. Entries are never changed, only reversed. */
public final class Book {
  public enum Type {
    PAYMENT,
    REFUND,
    CHARGEBACK,
    REFUND_REVERSAL,
    CHARGEBACK_REVERSAL;

    public boolean takesMoneyOut() {
      return this == REFUND || this == CHARGEBACK;
    }
  }

  record Line(Type type, String reference) {}

  /** {@code reference} is the provider's id of this movement; {@code paymentId} of its payment. */
  public record Entry(
      String entryId,
      Instant occurredAt,
      Type type,
      Money amount,
      EnrollmentId enrollmentId,
      String provider,
      String reference,
      String paymentId) {}

  public static final Kind<Entry> KIND =
      Kind.of(
          "book_entry",
          Entry.class,
          entry -> new Key("book", Key.sortable(entry.occurredAt()) + "#" + entry.entryId()));

  private Book() {}

  /** From the first instant up to, but not including, the second. */
  public static Range between(Optional<Instant> from, Optional<Instant> to, int limit) {
    Range all = Range.of("book", limit);
    return new Range(
        all.partitions(),
        from.map(Key::sortable).orElse(all.after()),
        to.map(Key::sortable).orElse(all.before()),
        limit);
  }

  static void enter(Work work, EnrollmentId id, long revision, LedgerChange change) {
    if (change.booked() != null) {
      PaymentRef payment = requireNonNull(change.payment());
      work.put(
          KIND,
          new Entry(
              id + "-" + Key.sortable(revision),
              work.now(),
              change.booked().type(),
              requireNonNull(change.movement()).amount(),
              id,
              payment.provider(),
              change.booked().reference(),
              payment.id()));
    }
  }
}
