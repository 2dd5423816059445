package dev.matricula.bench.rush;

import static java.util.Objects.requireNonNull;

import dev.matricula.bench.Figures;
import dev.matricula.bench.model.DynamoModel;
import dev.matricula.bench.model.Timing;
import dev.matricula.bench.model.Units;
import dev.matricula.local.world.Scheduler;
import dev.matricula.local.world.Wiring;
import dev.matricula.shared.unitofwork.Transactions;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * The usual design, at its best: no read, and one transaction that adds to the cohort's counter if
 * a seat is free. A cancelled one is repeated with jitter for as long as the function may run.
 */
final class AtomicCounter {
  /** The counter, the enrollment, two claims, the event and the idempotency record. */
  private static final Duration TRANSACTION = Timing.transaction(6);

  /** The other items are each student's own, so only this one can conflict. */
  private static final List<String> COUNTER = List.of("counter");

  private static final List<Units.Charge> CHARGE = List.of(new Units.Charge("table", "cohort", 2));
  private static final Duration TIMEOUT =
      requireNonNull(Wiring.TEMPLATE.functions().get("EnrollmentApi")).timeout();

  private final Scheduler scheduler = new Scheduler();
  private final DynamoModel dynamo = new DynamoModel(scheduler);
  private final SplittableRandom jitter = new SplittableRandom(1);
  private final List<Double> replies = new ArrayList<>();
  private final Instant start = scheduler.now();
  private Instant lastSeat = start;
  private int seats;
  private int failed;

  Outcome run() {
    Arrivals.schedule(scheduler, Launch.STUDENTS, student -> attempt(scheduler.now(), 0));
    scheduler.runUntil(start.plus(TIMEOUT.multipliedBy(2)));
    Duration taken = Duration.between(start, lastSeat);
    // Nobody is accepted before being seated, so there is no order to break.
    return new Outcome(
        "atomic counter", seats, taken, replies, failed, 0, dynamo.conflicts(), dynamo.throttles());
  }

  private void attempt(Instant asked, int earlier) {
    boolean holds = dynamo.begin(COUNTER, CHARGE);
    scheduler.after(TRANSACTION, () -> finish(asked, earlier, holds));
  }

  private void finish(Instant asked, int earlier, boolean holds) {
    Duration waited = Duration.between(asked, scheduler.now());
    Duration pause = Duration.ofMillis(jitter.nextInt(Transactions.longestPauseMillis(earlier)));
    if (holds) {
      dynamo.end(COUNTER);
      if (seats < Launch.SEATS) {
        seats++;
        lastSeat = scheduler.now();
      }
    } else if (waited.plus(pause).compareTo(TIMEOUT) < 0) {
      scheduler.after(pause, () -> attempt(asked, earlier + 1));
      return;
    } else {
      failed++;
    }
    replies.add(Figures.millis(waited));
  }
}
