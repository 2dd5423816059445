package dev.matricula.shared.kernel;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Changed copies of the immutable lists that records hold. */
public final class Lists {
  private Lists() {}

  public static <T> List<T> plus(List<T> list, T added) {
    List<T> copy = new ArrayList<>(list);
    copy.add(added);
    return List.copyOf(copy);
  }

  /** Replaces the element that matches, or appends if none does. */
  public static <T> List<T> upsert(List<T> list, Predicate<T> same, T element) {
    return list.stream().anyMatch(same)
        ? list.stream().map(each -> same.test(each) ? element : each).toList()
        : plus(list, element);
  }

  public static <T> List<T> without(List<T> list, Predicate<T> unwanted) {
    return list.stream().filter(unwanted.negate()).toList();
  }

  /** At most so many from the start. */
  public static <T> List<T> first(List<T> list, int count) {
    return list.subList(0, Math.min(count, list.size()));
  }

  /** At most so many from the end. */
  public static <T> List<T> last(List<T> list, int count) {
    return list.subList(Math.max(0, list.size() - count), list.size());
  }

  public static <T> List<List<T>> chunks(List<T> list, int size) {
    List<List<T>> chunks = new ArrayList<>();
    for (int from = 0; from < list.size(); from += size) {
      chunks.add(list.subList(from, Math.min(from + size, list.size())));
    }
    return chunks;
  }
}
