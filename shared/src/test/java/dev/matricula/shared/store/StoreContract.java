package dev.matricula.shared.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.matricula.shared.kernel.Lists;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What both sides of the storage port must do. */
public abstract class StoreContract {
  private final String partition = "contract#" + UUID.randomUUID();

  protected abstract Store store();

  protected abstract String table();

  private Item item(String shard, String sort, long version) {
    return new Item(
        new Key(partition + shard, sort), "contract", 1, version, "{\"é\":1}", null, null);
  }

  private void put(Item... items) {
    store().commit(Stream.of(items).map(item -> Write.put(table(), item)).toList());
  }

  private List<String> sorts(Range range) {
    return store().query(table(), range).stream().map(item -> item.key().sort()).toList();
  }

  @Test
  void anItemComesBackAsItWasPut() {
    Item item =
        new Item(
            new Key(partition, "a"),
            "contract",
            1,
            1,
            "{}",
            new Due(partition, Instant.ofEpochMilli(5)),
            Instant.parse("2999-01-01T00:00:00Z"));
    put(item);
    assertThat(store().get(table(), List.of(item.key(), new Key(partition, "absent"))))
        .containsExactly(item);
    assertThat(store().due(table(), new Due(partition, Instant.ofEpochMilli(4)), 5)).isEmpty();
    assertThat(store().due(table(), new Due(partition, Instant.ofEpochMilli(5)), 5))
        .containsExactly(item.key());
  }

  @Test
  void oneStaleWriteStopsThemAllAndIsNamed() {
    put(item("", "a", 1));
    Key a = item("", "a", 1).key();
    for (Write stale :
        List.of(
            Write.put(table(), item("", "a", 1)),
            Write.put(table(), item("", "a", 3)),
            Write.delete(table(), a, 2),
            Write.check(table(), a, 0))) {
      assertThatThrownBy(() -> store().commit(List.of(Write.put(table(), item("", "b", 1)), stale)))
          .isInstanceOfSatisfying(
              Contention.class, contention -> assertThat(contention.stale()).containsExactly(a));
    }
    assertThat(sorts(Range.of(partition, 9))).containsExactly("a");
    store().commit(List.of(Write.delete(table(), a, 1), Write.put(table(), item("", "b", 1))));
    assertThat(sorts(Range.of(partition, 9))).containsExactly("b");
  }

  @Test
  void aQueryMergesPartitionsInOrderFromAfterItsCursor() {
    put(
        item("x", "a1", 1),
        item("y", "a2", 1),
        item("x", "a3", 1),
        item("x", "a4", 1),
        item("y", "b1", 1));
    List<String> both = List.of(partition + "x", partition + "y");
    assertThat(sorts(Range.of(both, 3).from("a1"))).containsExactly("a2", "a3", "a4");
    assertThat(sorts(Range.of(partition + "x", 2).from("a1"))).containsExactly("a3", "a4");
    assertThat(sorts(Range.of(both, 9).startingWith("b"))).containsExactly("b1");
    assertThat(sorts(Range.of(both, 9).startingWith("a").from("z"))).isEmpty();
  }

  @Test
  void moreKeysThanOneCallTakesAreReadAndDiscarded() {
    List<Item> items = IntStream.range(0, 130).mapToObj(n -> item("", Key.sortable(n), 1)).toList();
    Lists.chunks(items, Store.TRANSACTION_LIMIT).forEach(chunk -> put(chunk.toArray(Item[]::new)));
    assertThat(store().get(table(), items.stream().map(Item::key).toList()))
        .containsExactlyInAnyOrderElementsOf(items);
    store().discard(table(), items.stream().map(Item::key).toList());
    assertThat(sorts(Range.of(partition, 9))).isEmpty();
  }
}
