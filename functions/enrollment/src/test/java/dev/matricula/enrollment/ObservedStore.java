package dev.matricula.enrollment;

import dev.matricula.shared.store.Due;
import dev.matricula.shared.store.Item;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Range;
import dev.matricula.shared.store.Store;
import dev.matricula.shared.store.Write;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Counts round trips, and can make the due index lag. */
final class ObservedStore implements Store {
  int reads;

  /** While set, each due index repeats its last answer. */
  boolean indexLags;

  private final Store store;
  private final Map<String, List<Key>> listed = new HashMap<>();

  ObservedStore(Store store) {
    this.store = store;
  }

  @Override
  public List<Item> get(String table, List<Key> keys) {
    reads++;
    return store.get(table, keys);
  }

  @Override
  public List<Item> query(String table, Range range) {
    reads++;
    return store.query(table, range);
  }

  @Override
  public List<Key> due(String table, Due until, int limit) {
    return listed.compute(
        until.dueIndex(), (index, last) -> indexLags ? last : store.due(table, until, limit));
  }

  @Override
  public List<Item> scan(String table, Key after, int limit) {
    return store.scan(table, after, limit);
  }

  @Override
  public void commit(List<Write> writes) {
    store.commit(writes);
  }

  @Override
  public void discard(String table, List<Key> keys) {
    store.discard(table, keys);
  }
}
