package dev.matricula.enrollment.promo;

import dev.matricula.enrollment.domain.PromoCode;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.store.Item;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.store.Range;
import dev.matricula.shared.unitofwork.Transactions;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The list of all promo codes. Release 1.0.0 kept none, so the sweep searches for its codes, once.
 */
public final class PromoList {
  /** Each code is read with its shards, so a page is short. */
  static final Range PAGE = Range.of("promos", 100);

  private static final Key SEARCH_KEY = new Key("promos#search", "search");
  private static final int ITEMS_AT_ONCE = 2000;

  public record Entry(PromoCode.Name code) {}

  /** How far the table has been searched. */
  public record Search(@Nullable Key after, boolean done) {}

  public static final Kind<Entry> KIND =
      Kind.of("promo_listing", Entry.class, entry -> key(entry.code()));
  public static final Kind<Search> SEARCH =
      Kind.of("promo_search", Search.class, search -> SEARCH_KEY);

  private PromoList() {}

  static Key key(PromoCode.Name code) {
    return new Key("promos", code.value());
  }

  static void add(UnitOfWork work, PromoCode.Name code) {
    work.prefetch(List.of(key(code)));
    work.put(KIND, new Entry(code));
  }

  static List<PromoCode> all(UnitOfWork work) {
    return work.findAll(
        PromoCodes.KIND,
        work.query(KIND, Range.of(PAGE.partitions(), Integer.MAX_VALUE)).stream()
            .map(entry -> PromoCodes.key(entry.code()))
            .toList());
  }

  /** In a large table this takes several sweeps, each going on where the last one stopped. */
  public static void complete(Transactions transactions) {
    Platform platform = transactions.platform();
    Search search = transactions.call(PromoList::search);
    while (!search.done() && transactions.hasTimeFor(Duration.ofSeconds(10))) {
      List<Item> items =
          platform.store().scan(platform.setting("TABLE"), search.after(), ITEMS_AT_ONCE);
      items.stream()
          .filter(item -> item.kind().equals(PromoCodes.KIND.name()))
          .forEach(item -> transactions.run(work -> add(work, PromoCodes.KIND.read(item).code())));
      Search next =
          items.isEmpty()
              ? new Search(null, true)
              : new Search(items.get(items.size() - 1).key(), false);
      transactions.run(
          work -> {
            if (!search(work).done()) {
              work.put(SEARCH, next);
            }
          });
      search = next;
    }
  }

  private static Search search(UnitOfWork work) {
    return work.find(SEARCH, SEARCH_KEY).orElse(new Search(null, false));
  }
}
