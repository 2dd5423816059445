package dev.matricula.bench.model;

import dev.matricula.shared.store.Write;
import java.time.Duration;
import java.util.List;

/** How calls take their time. By default it is only counted, so no handler meets another. */
public interface Timing {
  Timing UNCONTENDED = new Timing() {};

  Duration READ = Duration.ofMillis(5);

  /** Assumed for any other service of AWS. */
  Duration AWS_CALL = Duration.ofMillis(20);

  /** Assumed for a payment provider. */
  Duration WEB_CALL = Duration.ofMillis(200);

  static Duration transaction(int items) {
    return Duration.ofMillis(15).plusNanos(500_000L * items);
  }

  default void spend(Duration time) {}

  /** Returns when the transaction may commit, or throws {@code Contention}. */
  default void transact(List<Write> writes, List<Units.Charge> charges) {}
}
