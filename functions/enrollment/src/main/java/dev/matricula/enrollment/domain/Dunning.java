package dev.matricula.enrollment.domain;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.payments.NextInstalment;
import dev.matricula.contracts.payments.Payable;
import dev.matricula.enrollment.domain.Decision.Change;
import dev.matricula.shared.kernel.Times;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How far a student has been asked for their next instalment: reminded, told that it is late, and
 * after the grace period suspended. Lateness does nothing more.
 *
 * @param next absent until the ledger has named it
 * @param remindAt absent once the reminder is out, or too late
 */
@RecordBuilder
public record Dunning(
    @Nullable NextInstalment next, @Nullable Instant remindAt, boolean overdue, boolean suspended)
    implements DunningBuilder.With {
  static final Dunning BEGUN = DunningBuilder.builder().build();

  private static final Duration NOTICE = Duration.ofDays(3);

  /**
   * For a sale that was paid off until a transfer was voided. That is said at once, even while a
   * payment is on its way, since only an event tells others that it owes again.
   */
  static Decision<Dunning> again(NextInstalment next, Instant now) {
    return hasCome(next.dueAt(), now)
        ? new Decision<>(BEGUN.withNext(next).withOverdue(true), Change.INSTALMENT_OVERDUE)
        : new Decision<>(BEGUN.withNext(next), Change.INSTALMENT_DUE);
  }

  /** Another part, or another date, is asked for from the beginning. */
  Dunning about(@Nullable NextInstalment heard, Instant now) {
    if (heard == null || NextInstalment.isSame(next, heard)) {
      return withNext(heard);
    }
    Instant halfway = now.plus(Duration.between(now, heard.dueAt()).dividedBy(2));
    return withNext(heard)
        .withRemindAt(Times.later(halfway, heard.dueAt().minus(NOTICE)))
        .withOverdue(false);
  }

  Decision<Dunning> step(Instant now) {
    NextInstalment part = requireNonNull(next);
    if (suspended && !hasCome(part.suspendAt(), now)) {
      return new Decision<>(withSuspended(false), Change.RESUMED);
    } else if (!hasCome(wakeAt(), now)) {
      return new Decision<>(this, null);
    } else if (!suspended && hasCome(part.suspendAt(), now)) {
      return new Decision<>(
          withRemindAt(null).withOverdue(true).withSuspended(true), Change.SUSPENDED);
    } else if (hasCome(part.dueAt(), now)) {
      return new Decision<>(withRemindAt(null).withOverdue(true), Change.INSTALMENT_OVERDUE);
    }
    return new Decision<>(withRemindAt(null), Change.INSTALMENT_DUE);
  }

  /** When there is a step to take by the clock. Nobody is asked for money that is on its way. */
  public @Nullable Instant wakeAt() {
    if (next == null) {
      return null;
    }
    Instant suspendAt = suspended ? null : next.suspendAt();
    if (next.processing()) {
      return suspendAt == null ? null : suspendAt.plus(Payable.LONGEST_DEBIT);
    }
    return overdue
        ? suspendAt
        : Times.earlier(requireNonNullElse(remindAt, next.dueAt()), next.dueAt());
  }

  private static boolean hasCome(@Nullable Instant time, Instant now) {
    return time != null && !now.isBefore(time);
  }
}
