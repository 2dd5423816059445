package dev.matricula.bench.model;

import java.util.EnumMap;
import java.util.Map;

/** A reading of every meter. */
public final class Usage {
  private final Map<Meter, Double> readings = new EnumMap<>(Meter.class);

  public double of(Meter meter) {
    return readings.getOrDefault(meter, 0.0);
  }

  public void add(Meter meter, double amount) {
    readings.merge(meter, amount, Double::sum);
  }

  public void add(Usage other, double times) {
    other.readings.forEach((meter, amount) -> add(meter, amount * times));
  }

  /** Keeps the higher reading of each meter. */
  public Usage raiseTo(Usage other) {
    other.readings.forEach((meter, amount) -> readings.merge(meter, amount, Math::max));
    return this;
  }
}
