package dev.matricula.local.simulation.oracle;

import dev.matricula.contracts.payments.NextInstalment;
import dev.matricula.shared.json.Json;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Checks that a sale is asked for its later parts, suspended and resumed only with cause. */
record Collecting(Model model) {
  enum Step {
    REMINDED,
    OVERDUE,
    SUSPENDED,
    RESUMED,
    PAID_OFF
  }

  private static final Duration NOTICE = Duration.ofDays(3);

  /** A lost timer's step waits for the next sweep, and a run's last ones are this far apart. */
  private static final Duration LATE = Duration.ofHours(3);

  void take(Sale sale, Step step, Instant at) {
    boolean justified =
        model.account(sale.id).standings.stream().anyMatch(each -> justifies(each, sale, step, at));
    model.require(justified, sale.id, "is " + Json.word(step) + " without cause");
    sale.told = step;
    model.reach(Branch.INSTALMENT_REMINDED, step == Step.REMINDED);
    model.reach(Branch.INSTALMENT_OVERDUE, step == Step.OVERDUE && sale instanceof Seat);
    model.reach(Branch.ORDER_OVERDUE, step == Step.OVERDUE && sale instanceof Order);
    model.reach(Branch.SUSPENDED, step == Step.SUSPENDED);
    model.reach(Branch.RESUMED, step == Step.RESUMED);
    model.reach(Branch.PAID_OFF, step == Step.PAID_OFF);
  }

  /** Each step whose time has come must have been taken. */
  void atRest(Sale sale, Instant now) {
    Account.Standing last = model.account(sale.id).standing();
    NextInstalment next = sale.isConfirmed() ? last.next() : null;
    Instant surely = now.minus(LATE);
    if (next != null && hasCome(suspension(next), surely)) {
      model.require(((Seat) sale).suspended, sale.id, "is not suspended after its grace period");
    } else if (next == null || !hasCome(next.suspendAt(), now)) {
      boolean suspended = sale instanceof Seat seat && seat.suspended;
      model.require(!suspended, sale.id, "is still suspended");
      if (next != null && !next.processing()) {
        boolean late = hasCome(next.dueAt(), surely);
        model.require(!late || sale.told == Step.OVERDUE, sale.id, "was not told that it is late");
        boolean soon =
            hasCome(next.dueAt().minus(NOTICE), surely)
                && hasCome(last.since().plus(NOTICE), surely)
                && !hasCome(next.dueAt(), now);
        model.require(!soon || sale.told == Step.REMINDED, sale.id, "was not reminded");
      }
    }
  }

  private static boolean justifies(Account.Standing standing, Sale sale, Step step, Instant at) {
    NextInstalment next = standing.next();
    if (next == null) {
      return (step == Step.RESUMED || step == Step.PAID_OFF) && standing.paid() >= sale.price;
    }
    // One who was paid off until a transfer was voided is told at once.
    boolean again = !sale.owing;
    boolean asks = again || !next.processing();
    return switch (step) {
      case REMINDED ->
          asks && !hasCome(next.dueAt(), at) && (again || hasCome(next.dueAt().minus(NOTICE), at));
      case OVERDUE -> asks && hasCome(next.dueAt(), at);
      case SUSPENDED -> hasCome(suspension(next), at);
      case RESUMED -> !hasCome(next.suspendAt(), at);
      case PAID_OFF -> false;
    };
  }

  private static @Nullable Instant suspension(NextInstalment next) {
    Instant graceEnds = next.suspendAt();
    return graceEnds != null && next.processing()
        ? graceEnds.plus(Deadline.LONGEST_DEBIT)
        : graceEnds;
  }

  private static boolean hasCome(@Nullable Instant time, Instant now) {
    return time != null && !time.isAfter(now);
  }
}
