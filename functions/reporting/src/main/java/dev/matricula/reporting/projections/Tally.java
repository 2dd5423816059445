package dev.matricula.reporting.projections;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * A part of a cohort's figures. Enrollments are spread over the parts so that a launch does not
 * meet on one item, and a report reads a fixed number of them.
 *
 * @param generation changes when the part is rebuilt, which makes every enrollment count afresh
 */
public record Tally(CohortId cohortId, int part, String generation, Map<String, Long> figures) {
  private static final int PARTS = 16;

  public static final Kind<Tally> KIND =
      Kind.of("tally", Tally.class, tally -> key(tally.cohortId(), tally.part()));

  static List<Key> keys(CohortId id) {
    return IntStream.range(0, PARTS).mapToObj(part -> key(id, part)).toList();
  }

  static Tally of(UnitOfWork work, CohortId cohortId, AccountId id) {
    int part = Math.floorMod(id.value().hashCode(), PARTS);
    return work.find(KIND, key(cohortId, part))
        .orElseGet(() -> new Tally(cohortId, part, work.newId(), Map.of()));
  }

  static void reset(UnitOfWork work, CohortId id) {
    work.prefetch(keys(id));
    IntStream.range(0, PARTS)
        .forEach(part -> work.put(KIND, new Tally(id, part, work.newId(), Map.of())));
  }

  public static Map<String, Long> sum(List<Tally> parts) {
    Map<String, Long> sum = new TreeMap<>();
    parts.forEach(
        part -> part.figures().forEach((figure, count) -> sum.merge(figure, count, Long::sum)));
    return sum;
  }

  Tally plus(Map<String, Long> share, int sign) {
    Map<String, Long> next = new TreeMap<>(figures);
    share.forEach((figure, count) -> next.merge(figure, sign * count, Long::sum));
    next.values().removeIf(count -> count == 0);
    return new Tally(cohortId, part, generation, next);
  }

  private static Key key(CohortId id, int part) {
    return new Key("tally#" + id + "#" + part, "tally");
  }
}
