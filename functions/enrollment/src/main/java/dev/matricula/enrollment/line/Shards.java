package dev.matricula.enrollment.line;

import dev.matricula.contracts.enrollment.AccountId;
import java.util.List;
import java.util.stream.IntStream;

/** Spreads a cohort's lists over partitions, since one takes only 1,000 write units a second. */
public final class Shards {
  private static final int COUNT = 4;

  private Shards() {}

  public static String of(String list, AccountId id) {
    return list + "#" + Math.floorMod(id.value().hashCode(), COUNT);
  }

  public static List<String> all(String list) {
    return IntStream.range(0, COUNT).mapToObj(shard -> list + "#" + shard).toList();
  }
}
