package dev.matricula.bench.model;

import dev.matricula.shared.store.Write;
import java.time.Duration;
import java.util.List;

/** How calls take their time. */
public interface Pace {
  Duration READ = Duration.ofMillis(5);

  /** Assumed for any other service of AWS. */
  Duration AWS_CALL = Duration.ofMillis(20);

  /** Assumed for a payment provider. */
  Duration WEB_CALL = Duration.ofMillis(200);

  /** Time is only counted, so each handler runs to its end and meets no other. */
  Pace UNCONTENDED =
      new Pace() {
        @Override
        public void spend(Duration time) {}

        @Override
        public void transact(List<Write> writes, List<Units.Charge> charges, Runnable commit) {
          commit.run();
        }
      };

  static Duration transaction(int items) {
    return Duration.ofMillis(15).plusNanos(500_000L * items);
  }

  void spend(Duration time);

  /** Runs {@code commit}, or throws {@link Contention}. */
  void transact(List<Write> writes, List<Units.Charge> charges, Runnable commit);
}
