package dev.matricula.bench.model;

import java.util.EnumMap;
import java.util.Map;

/** The amount on every meter. */
public final class Usage {
  private final Map<Meter, Double> amounts = new EnumMap<>(Meter.class);

  public double of(Meter meter) {
    return amounts.getOrDefault(meter, 0.0);
  }

  public void add(Meter meter, double amount) {
    amounts.merge(meter, amount, Double::sum);
  }

  public void add(Usage other, double times) {
    other.amounts.forEach((meter, amount) -> add(meter, amount * times));
  }

  /** Keeps the higher amount of each meter. */
  public Usage raiseTo(Usage other) {
    other.amounts.forEach((meter, amount) -> amounts.merge(meter, amount, Math::max));
    return this;
  }
}
