package dev.matricula.shared.store;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that any context asks of a database. Every read but {@link #due} is consistent. */
public interface Store {
  int TRANSACTION_LIMIT = 100;

  /** Those of the items that exist, in any order. */
  List<Item> get(String table, List<Key> keys);

  List<Item> query(String table, Range range);

  /** The keys in a due index that are due by then, earliest first. The answer may lag. */
  List<Key> due(String table, Due until, int limit);

  /** Reads a whole table page by page, until a page is empty. For sweeps and migrations. */
  List<Item> scan(String table, @Nullable Key after, int limit);

  /**
   * Applies all of the writes or none.
   *
   * @throws Contention if it is certain that none was applied
   */
  void commit(List<Write> writes);

  /** Deletes without conditions, as far as it can. */
  void discard(String table, List<Key> keys);
}
