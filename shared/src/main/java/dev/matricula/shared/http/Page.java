package dev.matricula.shared.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Rules;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.store.Range;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A slice of a list. The list goes on for as long as there is a cursor. */
public record Page(List<?> items, @Nullable String nextCursor) {
  private static final int DEFAULT_LIMIT = 100;
  private static final int LIMIT = 1000;

  public static int limit(Request request) {
    String text = request.queryParameters().get("limit");
    if (text == null) {
      return DEFAULT_LIMIT;
    }
    int limit = text.matches("\\d{1,9}") ? Integer.parseInt(text) : 0;
    Rules.range("limit", limit, 1, LIMIT);
    return limit;
  }

  /** The sort key after which the request wants to go on. */
  public static @Nullable String after(Request request) {
    String cursor = request.queryParameters().get("cursor");
    if (cursor != null && !cursor.matches("([2-7][0-9a-f]){1,300}")) {
      throw Refusal.invalid("cursor", "must be a next_cursor from an earlier reply");
    }
    return cursor == null ? null : new String(HexFormat.of().parseHex(cursor), UTF_8);
  }

  /**
   * Reads the page of a range that the request asks for. A range's own limit, if it has one, is the
   * most that a page holds.
   */
  public static <T> Page read(
      UnitOfWork work,
      Request request,
      Kind<T> kind,
      Range range,
      Function<List<T>, List<?>> view) {
    int size = range.limit() == 0 ? limit(request) : Math.min(range.limit(), limit(request));
    Range slice =
        new Range(range.partitions(), range.after(), range.before(), size + 1).from(after(request));
    return of(request, size, work.query(kind, slice), each -> kind.key().apply(each).sort(), view);
  }

  /** Pages a short list that is in memory. */
  public static <T> Page of(
      Request request, List<T> all, Function<T, String> sort, Function<List<T>, List<?>> view) {
    return of(request, limit(request), all, sort, view);
  }

  private static <T> Page of(
      Request request,
      int size,
      List<T> all,
      Function<T, String> sort,
      Function<List<T>, List<?>> view) {
    String after = requireNonNullElse(after(request), "");
    List<T> rest =
        all.stream()
            .filter(each -> sort.apply(each).compareTo(after) > 0)
            .sorted(Comparator.comparing(sort))
            .toList();
    List<T> shown = Lists.first(rest, size);
    String last = shown.size() < rest.size() ? sort.apply(shown.get(shown.size() - 1)) : null;
    return new Page(
        view.apply(shown), last == null ? null : HexFormat.of().formatHex(last.getBytes(UTF_8)));
  }
}
