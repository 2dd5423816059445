package dev.matricula.payments.ledger;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.store.Range;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Every movement of money, in the order of booking. Entries are never changed, only reversed. */
public final class Book {
  public enum Type {
    PAYMENT,
    REFUND,
    CHARGEBACK,
    PAYMENT_REVERSAL,
    REFUND_REVERSAL,
    CHARGEBACK_REVERSAL;

    public boolean takesMoneyOut() {
      return this == REFUND || this == CHARGEBACK || this == PAYMENT_REVERSAL;
    }
  }

  record Line(
      Type type,
      Money amount,
      String provider,
      String reference,
      String paymentId,
      @Nullable LocalDate valueDate) {}

  /** {@code reference} is the provider's id of this movement; {@code paymentId} of its payment. */
  public record Entry(
      String entryId,
      Instant occurredAt,
      Type type,
      Money amount,
      AccountId enrollmentId,
      String provider,
      String reference,
      String paymentId,
      @Nullable LocalDate valueDate) {}

  public static final Kind<Entry> KIND =
      Kind.of(
          "book_entry",
          Entry.class,
          entry -> new Key("book", Key.sortable(entry.occurredAt()) + "#" + entry.entryId()));

  private Book() {}

  /** From the first instant up to, but not including, the second. */
  static Range between(Optional<Instant> from, Optional<Instant> to, int limit) {
    Range all = Range.of("book", limit);
    return new Range(
        all.partitions(),
        from.map(Key::sortable).orElse(all.after()),
        to.map(Key::sortable).orElse(all.before()),
        limit);
  }

  static void enter(UnitOfWork work, AccountId id, long revision, Line line) {
    work.put(
        KIND,
        new Entry(
            id + "-" + Key.sortable(revision),
            work.now(),
            line.type(),
            line.amount(),
            id,
            line.provider(),
            line.reference(),
            line.paymentId(),
            line.valueDate()));
  }
}
