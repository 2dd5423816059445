package dev.matricula.bench.rush;

import dev.matricula.bench.Figures;
import java.time.Duration;
import java.util.List;

/** How one scenario went. */
record Outcome(
    String scenario,
    int seats,
    Duration lastSeat,
    List<Double> replyMillis,
    int failed,
    long outOfOrder,
    int conflicts,
    int throttles) {
  double ratioTo(Outcome other) {
    return Figures.rounded(seatsPerMinute() / other.seatsPerMinute());
  }

  double seatsPerMinute() {
    return seats * 60_000 / Figures.millis(lastSeat);
  }

  double replyP99() {
    return Figures.percentile(replyMillis, 99);
  }
}
