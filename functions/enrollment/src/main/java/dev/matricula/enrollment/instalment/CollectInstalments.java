package dev.matricula.enrollment.instalment;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.enrollment.booking.Bookings;
import dev.matricula.enrollment.domain.Booking;
import dev.matricula.enrollment.domain.Decision;
import dev.matricula.enrollment.domain.Dunning;
import dev.matricula.enrollment.domain.Sale;
import dev.matricula.shared.kernel.Digest;
import dev.matricula.shared.kernel.Times;
import dev.matricula.shared.saga.Command;
import dev.matricula.shared.saga.Workflows;
import dev.matricula.shared.unitofwork.Transactions;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Instant;

/**
 * The process that follows the saga, for a sale that is confirmed and not paid off. It needs no
 * state machine: the ledger names the next part, and one timer at a time says when to look again.
 */
public record CollectInstalments(Workflows workflows) {
  public static final Command<Collect> COLLECT = Command.of("collect", Collect.class);

  public record Collect(String correlationId, AccountId account) {}

  public void handle(Transactions transactions, AccountId id) {
    setTimer(transactions, transactions.call(work -> catchUp(work, Bookings.get(work, id))));
  }

  /** Takes every step that the ledger's last word and the clock call for. */
  public static Booking catchUp(UnitOfWork work, Booking booking) {
    Decision<Sale> step = booking.sale().collect(work.now());
    Booking next = Bookings.take(work, booking, step);
    return step.change() == null ? next : catchUp(work, next);
  }

  public void setTimer(Transactions transactions, Booking booking) {
    Dunning dunning = booking.sale().dunning();
    Instant at = dunning == null ? null : dunning.wakeAt();
    if (at != null) {
      Workflows.Timer timer =
          Workflows.Timer.after(
              at, COLLECT, new Collect(transactions.cause().correlationId(), booking.account()));
      // A time that has only just passed still gets its timer, which then fires at once.
      if (timer.isWorthSetting(Times.earlier(at, transactions.platform().now()))) {
        workflows.startTimer(Digest.hex(booking.account() + "@" + at), timer);
      }
    }
  }
}
