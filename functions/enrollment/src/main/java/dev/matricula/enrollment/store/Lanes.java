package dev.matricula.enrollment.store;

import dev.matricula.shared.value.EnrollmentId;
import java.util.List;
import java.util.stream.IntStream;

/** Spreads a cohort's lists over partitions, since one takes only 1,000 write units a second. */
final class Lanes {
  private static final int COUNT = 4;

  private Lanes() {}

  static String of(String list, EnrollmentId id) {
    return list + "#" + Math.floorMod(id.value().hashCode(), COUNT);
  }

  static List<String> all(String list) {
    return IntStream.range(0, COUNT).mapToObj(lane -> list + "#" + lane).toList();
  }
}
