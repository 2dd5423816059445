package dev.matricula.bench.coldstart;

import dev.matricula.bench.Figures;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Repeated measures of each function. */
final class Samples {
  private final Map<PackagedFunction, List<Double>> values = new HashMap<>();

  void add(PackagedFunction function, double value) {
    of(function).add(value);
  }

  double median(PackagedFunction function) {
    return Figures.median(of(function));
  }

  String range(PackagedFunction function) {
    List<Double> all = of(function);
    return Math.round(Collections.min(all)) + "-" + Math.round(Collections.max(all));
  }

  private List<Double> of(PackagedFunction function) {
    return values.computeIfAbsent(function, unused -> new ArrayList<>());
  }
}
