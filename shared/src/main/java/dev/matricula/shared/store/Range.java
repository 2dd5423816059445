package dev.matricula.shared.store;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A slice of one or more partitions, merged in sort order.
 *
 * @param after exclusive
 * @param before exclusive; never the whole sort key of an item
 */
public record Range(List<String> partitions, String after, String before, int limit) {
  private static final String FIRST = " ";
  private static final String LAST = "~";

  public static Range of(String partition, int limit) {
    return of(List.of(partition), limit);
  }

  public static Range of(List<String> partitions, int limit) {
    return new Range(partitions, FIRST, LAST, limit);
  }

  public Range startingWith(String prefix) {
    return new Range(partitions, prefix, prefix + LAST, limit);
  }

  /** Goes on from a cursor, if there is one. */
  public Range from(@Nullable String cursor) {
    return cursor == null || cursor.compareTo(after) < 0
        ? this
        : new Range(partitions, cursor, before, limit);
  }
}
