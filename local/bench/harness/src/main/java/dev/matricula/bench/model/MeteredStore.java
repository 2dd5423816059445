package dev.matricula.bench.model;

import dev.matricula.bench.Figures;
import dev.matricula.shared.store.Due;
import dev.matricula.shared.store.Item;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Range;
import dev.matricula.shared.store.Store;
import dev.matricula.shared.store.Write;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Counts, and takes time for, the calls that {@code DynamoStore} would make. */
record MeteredStore(Store store, MeteredPlatform platform, Usage usage) implements Store {
  /** Eight batches of 100 go out side by side. */
  private static final int KEYS_PER_TRIP = 800;

  private static final int QUERY_PAGE_BYTES = 1 << 20;
  private static final int DELETES_PER_CALL = 25;

  @Override
  public List<Item> get(String table, List<Key> keys) {
    platform.call(Timing.READ, (keys.size() + KEYS_PER_TRIP - 1) / KEYS_PER_TRIP);
    List<Item> found = store.get(table, keys);
    usage.add(Meter.READ_UNITS, keys.size() - found.size());
    found.forEach(item -> usage.add(Meter.READ_UNITS, Units.toRead(Units.bytes(item))));
    return found;
  }

  @Override
  public List<Item> query(String table, Range range) {
    long largest = 0;
    for (String partition : range.partitions()) {
      int limit = (int) Math.min(range.limit() + 1L, Integer.MAX_VALUE);
      Range part = new Range(List.of(partition), range.after(), range.before(), limit);
      long bytes = Units.bytes(store.query(table, part));
      usage.add(Meter.READ_UNITS, Units.toRead(bytes));
      largest = Math.max(largest, bytes);
    }
    platform.call(Timing.READ, 1 + (int) (largest / QUERY_PAGE_BYTES));
    return store.query(table, range);
  }

  /** The index holds only keys, and its reads are not consistent, which halves their price. */
  @Override
  public List<Key> due(String table, Due until, int limit) {
    platform.call(Timing.READ, 1);
    List<Key> keys = store.due(table, until, limit);
    usage.add(Meter.READ_UNITS, Units.toRead(100L * keys.size()) / 2.0);
    return keys;
  }

  @Override
  public List<Item> scan(String table, @Nullable Key after, int limit) {
    platform.call(Timing.READ, 1);
    List<Item> page = store.scan(table, after, limit);
    usage.add(Meter.SCANS, 1);
    usage.add(Meter.READ_UNITS, Units.toRead(Units.bytes(page)));
    return page;
  }

  @Override
  public void commit(List<Write> writes) {
    List<Units.Charge> charges = new ArrayList<>();
    writes.forEach(write -> charges.addAll(Units.of(write, stored(write.table(), write.key()))));
    for (Units.Charge charge : charges) {
      usage.add(Meter.WRITE_UNITS, charge.units());
      if (charge.table().equals(platform.setting("TABLE"))) {
        usage.add(Meter.OWN_TABLE_WRITE_UNITS, charge.units());
      }
    }
    usage.add(Meter.WRITE_CALLS, 1);
    usage.add(Meter.ROUND_TRIPS, 1);
    usage.add(Meter.WAIT_MILLIS, Figures.millis(Timing.transaction(writes.size())));
    platform.timing().transact(writes, charges);
    store.commit(writes);
  }

  @Override
  public void discard(String table, List<Key> keys) {
    int calls = (keys.size() + DELETES_PER_CALL - 1) / DELETES_PER_CALL;
    platform.call(Timing.transaction(0), calls);
    usage.add(Meter.WRITE_CALLS, calls);
    keys.forEach(key -> usage.add(Meter.WRITE_UNITS, Units.toWrite(stored(table, key))));
    store.discard(table, keys);
  }

  private Optional<Item> stored(String table, Key key) {
    return store.get(table, List.of(key)).stream().findFirst();
  }
}
