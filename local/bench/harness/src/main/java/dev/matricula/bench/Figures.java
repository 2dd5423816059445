package dev.matricula.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.util.List;

/** The little statistics that the benchmarks need. */
public final class Figures {
  private Figures() {}

  public static double median(List<Double> values) {
    return percentile(values, 50);
  }

  /** By nearest rank. */
  public static double percentile(List<Double> values, int percent) {
    return values.stream().sorted().toList().get((values.size() * percent + 99) / 100 - 1);
  }

  /** Whole from 100 up, and to three digits below that. */
  public static double rounded(double value) {
    return value >= 100
        ? (double) Math.round(value)
        : BigDecimal.valueOf(value).round(new MathContext(3)).doubleValue();
  }

  public static double millis(Duration duration) {
    return duration.toNanos() / 1e6;
  }
}
