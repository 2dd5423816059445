package dev.matricula.shared.store;

import static java.util.Objects.requireNonNull;

import dev.matricula.shared.kernel.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The store in memory, with DynamoDB's limits. */
public final class MemoryStore implements Store {
  private static final int ITEM_LIMIT = 400 * 1024;
  private static final Comparator<Key> ORDER =
      Comparator.comparing(Key::partition).thenComparing(Key::sort);

  private final Map<String, NavigableMap<Key, Item>> tables = new HashMap<>();
  private final List<Consumer<List<Write>>> watchers = new ArrayList<>();

  private UnaryOperator<List<Write>> tampering = writes -> writes;

  /** Changes each commit before it is applied. */
  public void tamper(UnaryOperator<List<Write>> change) {
    tampering = change;
  }

  /** Tells of each commit, as it is applied. */
  public void watch(Consumer<List<Write>> watcher) {
    watchers.add(watcher);
  }

  @Override
  public synchronized List<Item> get(String table, List<Key> keys) {
    return keys.stream().map(table(table)::get).filter(Objects::nonNull).toList();
  }

  @Override
  public synchronized List<Item> query(String table, Range range) {
    if (range.after().compareTo(range.before()) >= 0) {
      return List.of();
    }
    List<Item> found = new ArrayList<>();
    for (String partition : range.partitions()) {
      Key after = new Key(partition, range.after());
      Key before = new Key(partition, range.before());
      found.addAll(first(table(table).subMap(after, false, before, false), range.limit()));
    }
    found.sort(Comparator.comparing(item -> item.key().sort()));
    return Lists.first(found, range.limit());
  }

  @Override
  public synchronized List<Key> due(String table, Due until, int limit) {
    return table(table).values().stream()
        .filter(item -> item.due() != null && item.due().dueIndex().equals(until.dueIndex()))
        .filter(item -> !requireNonNull(item.due()).at().isAfter(until.at()))
        .sorted(Comparator.comparing(item -> requireNonNull(item.due()).at()))
        .limit(limit)
        .map(Item::key)
        .toList();
  }

  @Override
  public synchronized List<Item> scan(String table, @Nullable Key after, int limit) {
    return first(after == null ? table(table) : table(table).tailMap(after, false), limit);
  }

  /** Not a stream, which would count the whole slice first. */
  private static List<Item> first(Map<Key, Item> slice, int limit) {
    Iterator<Item> rest = slice.values().iterator();
    List<Item> page = new ArrayList<>();
    while (page.size() < limit && rest.hasNext()) {
      page.add(rest.next());
    }
    return page;
  }

  @Override
  public synchronized void commit(List<Write> asked) {
    List<Write> writes = tampering.apply(asked);
    if (writes.size() > TRANSACTION_LIMIT
        || writes.stream().map(write -> List.of(write.table(), write.key())).distinct().count()
            < writes.size()
        || writes.stream()
            .anyMatch(write -> write.item() != null && write.item().json().length() > ITEM_LIMIT)) {
      throw new IllegalArgumentException(
          "DynamoDB would refuse this transaction of " + writes.size() + " items");
    }
    List<Key> stale =
        writes.stream()
            .filter(write -> version(write) != write.expected())
            .map(Write::key)
            .toList();
    if (!stale.isEmpty()) {
      throw new Contention(stale);
    }
    for (Write write : writes) {
      switch (write.action()) {
        case PUT -> table(write.table()).put(write.key(), requireNonNull(write.item()));
        case DELETE -> table(write.table()).remove(write.key());
        case CHECK -> {}
      }
    }
    watchers.forEach(watcher -> watcher.accept(writes));
  }

  @Override
  public synchronized void discard(String table, List<Key> keys) {
    keys.forEach(table(table)::remove);
  }

  private long version(Write write) {
    Item item = table(write.table()).get(write.key());
    return item == null ? 0 : item.version();
  }

  private NavigableMap<Key, Item> table(String name) {
    return tables.computeIfAbsent(name, unused -> new TreeMap<>(ORDER));
  }
}
