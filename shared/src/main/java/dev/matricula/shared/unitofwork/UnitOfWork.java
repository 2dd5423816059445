package dev.matricula.shared.unitofwork;

import dev.matricula.shared.kernel.Cause;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.outbox.EventType;
import dev.matricula.shared.outbox.Outbox;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.store.Due;
import dev.matricula.shared.store.Item;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.store.Range;
import dev.matricula.shared.store.Store;
import dev.matricula.shared.store.Write;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One attempt at a use case. It remembers the version of all that is read and collects all that is
 * to change. Each change commits only if its item is still as it was read, or absent if it was not.
 */
public final class UnitOfWork {
  private final Platform platform;
  private final Cause cause;
  private final String table;
  private final Instant now;
  private final boolean firstAttempt;
  private final int shardSeed;
  private final Map<Key, Optional<Item>> read = new HashMap<>();
  private final Map<Key, Write> writes = new LinkedHashMap<>();

  UnitOfWork(Platform platform, Cause cause, boolean firstAttempt) {
    this.platform = platform;
    this.cause = cause;
    this.table = platform.setting("TABLE");
    this.now = platform.now();
    this.firstAttempt = firstAttempt;
    this.shardSeed = platform.random(Integer.MAX_VALUE);
  }

  public Instant now() {
    return now;
  }

  public String newId() {
    return platform.newId();
  }

  /** A random number from 0 up, drawn once for this attempt. */
  public int shardSeed() {
    return shardSeed;
  }

  /** False once an earlier attempt has met contention. */
  public boolean firstAttempt() {
    return firstAttempt;
  }

  /** Reads in one round trip what later calls to {@link #find} will want. */
  public void prefetch(Collection<Key> keys) {
    List<Key> unread = keys.stream().distinct().filter(key -> !read.containsKey(key)).toList();
    if (!unread.isEmpty()) {
      platform.store().get(table, unread).forEach(this::remember);
      unread.forEach(key -> read.putIfAbsent(key, Optional.empty()));
    }
  }

  /** Sees this attempt's own puts and deletes. */
  public <T> Optional<T> find(Kind<T> kind, Key key) {
    Write pending = writes.get(key);
    if (pending != null && pending.action() != Write.Action.CHECK) {
      return Optional.ofNullable(pending.item()).map(kind::read);
    }
    prefetch(List.of(key));
    return read.getOrDefault(key, Optional.empty()).map(kind::read);
  }

  public <T> List<T> findAll(Kind<T> kind, List<Key> keys) {
    prefetch(keys);
    return keys.stream().flatMap(key -> find(kind, key).stream()).toList();
  }

  /** Sees only what has committed. */
  public <T> List<T> query(Kind<T> kind, Range range) {
    return platform.store().query(table, range).stream()
        .map(this::remember)
        .map(kind::read)
        .toList();
  }

  /** What a due index lists as due. It may lag, so look at each one before acting. */
  public <T> List<T> due(Kind<T> kind, Due until, int limit) {
    return findAll(kind, platform.store().due(table, until, limit));
  }

  public <T> void put(Kind<T> kind, T value) {
    Key key = kind.key().apply(value);
    Item item = kind.item(value, version(key) + 1);
    if (read.getOrDefault(key, Optional.empty())
        .filter(old -> old.json().equals(item.json()))
        .isPresent()) {
      writes.remove(key);
    } else {
      writes.put(key, Write.put(table, item));
    }
  }

  public <T> void delete(Kind<T> kind, T value) {
    delete(kind.key().apply(value));
  }

  public void delete(Key key) {
    prefetch(List.of(key));
    writes.put(key, Write.delete(table, key, version(key)));
  }

  /** Commits only if this item, which the work does not change, is still as it was read. */
  public <T> void relyOn(Kind<T> kind, T value) {
    Key key = kind.key().apply(value);
    writes.putIfAbsent(key, Write.check(table, key, version(key)));
  }

  /** Adds an event to the outbox. It goes out if, and only if, this work commits. */
  public <T> void publish(EventType<T> type, String aggregateId, long aggregateVersion, T data) {
    Event event = type.event(newId(), now, cause, aggregateId, aggregateVersion, data);
    Write write = new Outbox(platform).add(event);
    writes.put(write.key(), write);
  }

  /** Whether the transaction can take that many more items, and an inbox entry. */
  public boolean hasRoomFor(int items) {
    return writes.size() + items < Store.TRANSACTION_LIMIT;
  }

  public boolean hasChanges() {
    return writes.values().stream().anyMatch(write -> write.action() != Write.Action.CHECK);
  }

  void commit() {
    if (hasChanges()) {
      platform.store().commit(List.copyOf(writes.values()));
    }
  }

  /** The first read of an item stands, so that a decision and its condition agree. */
  private Item remember(Item item) {
    read.putIfAbsent(item.key(), Optional.of(item));
    return item;
  }

  private long version(Key key) {
    return read.getOrDefault(key, Optional.empty()).map(Item::version).orElse(0L);
  }
}
