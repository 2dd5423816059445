package dev.matricula.enrollment.order;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.OrderId;
import dev.matricula.enrollment.domain.Order;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.kernel.PersonKey;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.store.Range;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Instant;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** The school's orders, and each buyer's, in the order of placing. */
public final class OrderLists {
  private static final String SCHOOL = "all";

  /** Each order is read with its attendees, so a page is short. */
  static final Range ALL = Range.of(partition(SCHOOL), 100);

  /** {@code list} is the school's, or a key of the buyer. */
  public record Entry(String list, Instant placedAt, OrderId orderId, CohortId cohortId) {}

  public static final Kind<Entry> KIND =
      Kind.of(
          "order_entry",
          Entry.class,
          entry ->
              new Key(
                  partition(entry.list()), Key.sortable(entry.placedAt()) + "#" + entry.orderId()));

  private OrderLists() {}

  /** Under a corrected address too. An entry under the old one stays, and proves nothing. */
  public static void add(UnitOfWork work, Order order) {
    List<Entry> entries =
        Stream.concat(
                Stream.of(SCHOOL),
                order.applicant().keysAndMailbox().stream().map(PersonKey::value))
            .map(list -> new Entry(list, order.joinedAt(), order.id(), order.cohortId()))
            .toList();
    work.prefetch(entries.stream().map(KIND.key()).toList());
    entries.forEach(entry -> work.put(KIND, entry));
  }

  /** Those whose buyer has one of the keys. */
  public static List<Order> ownedBy(UnitOfWork work, Collection<PersonKey> keys) {
    return Lists.without(
        orders(work, under(work, keys)),
        order -> Collections.disjoint(keys, order.applicant().keys()));
  }

  static List<Entry> under(UnitOfWork work, Collection<PersonKey> keys) {
    return work.query(
        KIND,
        Range.of(keys.stream().map(key -> partition(key.value())).toList(), Integer.MAX_VALUE));
  }

  static List<Order> orders(UnitOfWork work, List<Entry> entries) {
    return work.findAll(
        Orders.KIND,
        entries.stream().map(entry -> Orders.key(entry.orderId())).distinct().toList());
  }

  private static String partition(String list) {
    return "orders#" + list;
  }
}
