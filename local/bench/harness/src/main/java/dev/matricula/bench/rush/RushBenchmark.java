package dev.matricula.bench.rush;

import dev.matricula.bench.Figures;
import dev.matricula.bench.Table;
import java.util.List;

/** The line against an atomic counter. Time is virtual, so any machine gives the same figures. */
public final class RushBenchmark {
  /** The first two are of the plain launch; the others are of all three scenarios of the line. */
  public record Result(
      double seatsPerMinute,
      double ratioToCounter,
      int failedRequests,
      double replyP99Ms,
      long outOfOrder,
      double promoRatioToCounter,
      double expiryRatioToCounter) {}

  private RushBenchmark() {}

  public static Result run() {
    Outcome counter = new AtomicCounter().run();
    Launch launch = new Launch();
    Outcome plain = launch.plain();
    Outcome expiry = launch.withEveryHoldExpiring();
    Outcome promo = new Launch().withPromoCode();

    List<Outcome> all = List.of(counter, plain, promo, expiry);
    String title = Launch.STUDENTS + " students ask for " + Launch.SEATS + " seats within 10 s";
    new Table<>(title + " (modelled DynamoDB, virtual time)", all)
        .column("scenario", Outcome::scenario)
        .column("seats", Outcome::seats)
        .column("last seat s", outcome -> Figures.millis(outcome.lastSeat()) / 1000)
        .column("seats/min", Outcome::seatsPerMinute)
        .column("x counter", outcome -> outcome.ratioTo(counter))
        .column("failed", Outcome::failed)
        .column("p50 ms", outcome -> Figures.median(outcome.replyMillis()))
        .column("p99 ms", Outcome::replyP99)
        .column(
            "out of order", outcome -> outcome.equals(counter) ? "no line" : outcome.outOfOrder())
        .column("conflicts", Outcome::conflicts)
        .column("throttles", Outcome::throttles)
        .print();

    List<Outcome> line = List.of(plain, promo, expiry);
    return new Result(
        Figures.rounded(plain.seatsPerMinute()),
        plain.ratioTo(counter),
        line.stream().mapToInt(Outcome::failed).sum(),
        Figures.rounded(line.stream().mapToDouble(Outcome::replyP99).max().orElseThrow()),
        line.stream().mapToLong(Outcome::outOfOrder).sum(),
        promo.ratioTo(counter),
        expiry.ratioTo(counter));
  }
}
