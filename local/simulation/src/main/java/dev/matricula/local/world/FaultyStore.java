package dev.matricula.local.world;

import dev.matricula.shared.json.Json;
import dev.matricula.shared.outbox.Outbox;
import dev.matricula.shared.store.Due;
import dev.matricula.shared.store.Item;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Range;
import dev.matricula.shared.store.Store;
import dev.matricula.shared.store.Write;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The store as one function sees it: each call is a point where anything can happen. */
record FaultyStore(String function, Store store, Calls calls) implements Store {
  @Override
  public List<Item> get(String table, List<Key> keys) {
    return calls.read(
        () -> function + " reads " + keys.stream().limit(3).map(Key::partition).toList(),
        () -> store.get(table, keys));
  }

  @Override
  public List<Item> query(String table, Range range) {
    return calls.read(
        () -> function + " queries " + range.partitions().get(0), () -> store.query(table, range));
  }

  @Override
  public List<Key> due(String table, Due until, int limit) {
    return calls.read(
        () -> function + " reads the agenda " + until.dueIndex(),
        () -> store.due(table, until, limit));
  }

  @Override
  public List<Item> scan(String table, @Nullable Key after, int limit) {
    return calls.read(() -> function + " scans " + table, () -> store.scan(table, after, limit));
  }

  @Override
  public void commit(List<Write> writes) {
    calls.commit(
        () -> function + " commits " + writes.stream().map(FaultyStore::describe).toList(),
        () -> store.commit(writes));
  }

  @Override
  public void discard(String table, List<Key> keys) {
    calls.send(
        () -> function + " deletes " + keys.size() + " from " + table,
        () -> store.discard(table, keys));
  }

  private static String describe(Write write) {
    Item item = write.item();
    if (item == null) {
      return Json.word(write.action()) + " " + write.key().partition();
    }
    return item.kind().equals(Outbox.EVENT.name())
        ? "event " + Outbox.EVENT.read(item).type()
        : write.key().partition() + " v" + item.version();
  }
}
