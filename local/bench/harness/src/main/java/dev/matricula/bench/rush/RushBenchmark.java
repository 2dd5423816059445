package dev.matricula.bench.rush;

import dev.matricula.bench.Figures;
import dev.matricula.bench.Table;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.ToDoubleFunction;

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
    Outcome counter = new Counter().run();
    Launch launch = new Launch();
    Outcome plain = launch.plain();
    Outcome expiry = launch.withEveryHoldExpiring();
    Outcome promo = new Launch().withPromoCode();

    Table table =
        new Table(
            Launch.STUDENTS
                + " students ask for "
                + Launch.SEATS
                + " seats within 10 s (modelled DynamoDB, virtual time)",
            "scenario",
            "seats",
            "last seat s",
            "seats/min",
            "x counter",
            "failed",
            "p50 ms",
            "p99 ms",
            "out of order",
            "conflicts",
            "throttles");
    ToDoubleFunction<Outcome> ratio =
        outcome -> Figures.rounded(outcome.seatsPerMinute() / counter.seatsPerMinute());
    BiConsumer<String, Outcome> row =
        (name, outcome) ->
            table.row(
                name,
                outcome.seats(),
                Figures.millis(outcome.lastSeat()) / 1000,
                outcome.seatsPerMinute(),
                ratio.applyAsDouble(outcome),
                outcome.failed(),
                Figures.median(outcome.replyMillis()),
                outcome.replyP99(),
                outcome.equals(counter) ? "no line" : outcome.outOfOrder(),
                outcome.conflicts(),
                outcome.throttles());
    row.accept("atomic counter", counter);
    row.accept("line", plain);
    row.accept("line, limited promo code", promo);
    row.accept("line, every hold expires", expiry);
    table.print();

    List<Outcome> line = List.of(plain, promo, expiry);
    return new Result(
        Figures.rounded(plain.seatsPerMinute()),
        ratio.applyAsDouble(plain),
        line.stream().mapToInt(Outcome::failed).sum(),
        Figures.rounded(line.stream().mapToDouble(Outcome::replyP99).max().orElseThrow()),
        line.stream().mapToLong(Outcome::outOfOrder).sum(),
        ratio.applyAsDouble(promo),
        ratio.applyAsDouble(expiry));
  }
}
