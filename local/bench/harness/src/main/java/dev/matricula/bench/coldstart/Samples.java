package dev.matricula.bench.coldstart;

import dev.matricula.bench.Figures;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Repeated measures of each function. */
final class Samples {
  private final Map<Packaged, List<Double>> values = new HashMap<>();

  void add(Packaged function, double value) {
    of(function).add(value);
  }

  double median(Packaged function) {
    return Figures.median(of(function));
  }

  String range(Packaged function) {
    return Math.round(Collections.min(of(function)))
        + "-"
        + Math.round(Collections.max(of(function)));
  }

  private List<Double> of(Packaged function) {
    return values.computeIfAbsent(function, unused -> new ArrayList<>());
  }
}
