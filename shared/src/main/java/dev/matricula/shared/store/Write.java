package dev.matricula.shared.store;

import org.jspecify.annotations.Nullable;

/**
 * One action of a transaction.
 *
 * @param expected the version that the item must have; 0 if it must be absent
 * @param item what to put; null to delete or to check
 */
public record Write(Action action, String table, Key key, long expected, @Nullable Item item) {
  public enum Action {
    PUT,
    DELETE,
    CHECK
  }

  public static Write put(String table, Item item) {
    return new Write(Action.PUT, table, item.key(), item.version() - 1, item);
  }

  public static Write delete(String table, Key key, long expected) {
    return new Write(Action.DELETE, table, key, expected, null);
  }

  public static Write check(String table, Key key, long expected) {
    return new Write(Action.CHECK, table, key, expected, null);
  }
}
