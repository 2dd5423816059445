package dev.matricula.local.audit;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.enrollment.OrderId;
import dev.matricula.enrollment.domain.Booking;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.enrollment.order.Orders;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.Refund;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.shared.store.Item;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The items of all contexts. Each is parsed once, when a check first wants it. */
public final class Snapshot {
  private static final class Held {
    final Item item;
    @Nullable Object value;

    Held(Item item) {
      this.item = item;
    }

    <T> T as(Kind<T> kind) {
      if (value == null) {
        value = kind.read(item);
      }
      return kind.format().type().cast(value);
    }
  }

  private final Map<String, Map<Key, Held>> byKind = new HashMap<>();

  public static Snapshot of(List<Item> items) {
    Snapshot snapshot = new Snapshot();
    items.forEach(snapshot::put);
    return snapshot;
  }

  public void put(Item item) {
    byKind
        .computeIfAbsent(item.kind(), unused -> new LinkedHashMap<>())
        .put(item.key(), new Held(item));
  }

  public void remove(Key key) {
    byKind.values().forEach(items -> items.remove(key));
  }

  public <T> List<T> all(Kind<T> kind) {
    List<T> all = new ArrayList<>();
    byKind.getOrDefault(kind.name(), Map.of()).values().forEach(held -> all.add(held.as(kind)));
    return all;
  }

  public <T> Optional<T> find(Kind<T> kind, Key key) {
    return Optional.ofNullable(byKind.getOrDefault(kind.name(), Map.of()).get(key))
        .map(held -> held.as(kind));
  }

  public <T, K> Grouped<K, T> by(Kind<T> kind, Function<T, K> key) {
    return new Grouped<>(all(kind).stream().collect(Collectors.groupingBy(key)));
  }

  public record Grouped<K, T>(Map<K, List<T>> groups) {
    public List<T> of(K key) {
      return groups.getOrDefault(key, List.of());
    }
  }

  public Optional<Enrollment> enrollment(EnrollmentId id) {
    return find(Enrollments.KIND, Enrollments.key(id));
  }

  /** Enrollments and orders. */
  public List<Booking> bookings() {
    return Stream.<Booking>concat(all(Enrollments.KIND).stream(), all(Orders.KIND).stream())
        .toList();
  }

  public Optional<Booking> booking(AccountId id) {
    return id.isOrder()
        ? find(Orders.KIND, Orders.key(new OrderId(id.value()))).map(Booking.class::cast)
        : enrollment(new EnrollmentId(id.value())).map(Booking.class::cast);
  }

  public Ledger ledger(AccountId id) {
    return find(Ledgers.KIND, Ledgers.key(id))
        .map(Ledgers.Stored::ledger)
        .orElseGet(() -> Ledger.empty(id));
  }

  public List<Ledger> ledgers() {
    return all(Ledgers.KIND).stream().map(Ledgers.Stored::ledger).toList();
  }

  public List<Refund> refunds() {
    return ledgers().stream().flatMap(ledger -> ledger.movements().refunds().stream()).toList();
  }
}
