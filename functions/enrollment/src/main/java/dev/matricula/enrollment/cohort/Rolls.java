package dev.matricula.enrollment.cohort;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.enrollment.booking.Bookings;
import dev.matricula.enrollment.domain.Booking;
import dev.matricula.enrollment.line.Shards;
import dev.matricula.shared.json.StoredAs;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.store.Range;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every enrollment and order of a cohort, live or ended, in the order of joining. */
public final class Rolls {
  public record Entry(
      CohortId cohortId, @StoredAs("enrollment_id") AccountId account, Instant joinedAt) {
    String cursor() {
      return Key.sortable(joinedAt) + "#" + account;
    }
  }

  public static final Kind<Entry> KIND =
      Kind.of(
          "roll_entry",
          Entry.class,
          entry -> new Key(Shards.of("roll#" + entry.cohortId(), entry.account()), entry.cursor()));

  private Rolls() {}

  public static void add(UnitOfWork work, Booking booking) {
    work.put(KIND, entry(booking));
  }

  public static void remove(UnitOfWork work, Booking booking) {
    work.delete(KIND, entry(booking));
  }

  public static String cursor(Booking booking) {
    return entry(booking).cursor();
  }

  static List<Entry> page(UnitOfWork work, CohortId id, @Nullable String after, int limit) {
    return work.query(KIND, of(id, limit).from(after));
  }

  public static List<Booking> all(UnitOfWork work, CohortId id) {
    return bookings(work, id, work.query(KIND, of(id, Integer.MAX_VALUE)));
  }

  public static Range of(CohortId id, int limit) {
    return Range.of(Shards.all("roll#" + id), limit);
  }

  /** Leaves out anyone who has been transferred since the entries were read. */
  public static List<Booking> bookings(UnitOfWork work, CohortId id, List<Entry> entries) {
    return Bookings.getAll(work, entries.stream().map(Entry::account).toList()).stream()
        .filter(each -> each.cohortId().equals(id))
        .toList();
  }

  private static Entry entry(Booking booking) {
    return new Entry(booking.cohortId(), booking.account(), booking.joinedAt());
  }
}
