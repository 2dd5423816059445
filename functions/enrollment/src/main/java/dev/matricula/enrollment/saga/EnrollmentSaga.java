package dev.matricula.enrollment.saga;

import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.enrollment.OrderFacts;
import dev.matricula.contracts.enrollment.SaleFacts;
import dev.matricula.contracts.payments.InvoiceOrder;
import dev.matricula.enrollment.booking.Bookings;
import dev.matricula.enrollment.domain.Booking;
import dev.matricula.enrollment.domain.SagaSignal;
import dev.matricula.enrollment.domain.Stage;
import dev.matricula.shared.kernel.Digest;
import dev.matricula.shared.kernel.Times;
import dev.matricula.shared.saga.Command;
import dev.matricula.shared.saga.Workflows;
import dev.matricula.shared.unitofwork.Transactions;
import java.time.Instant;

/** Starts the saga of a held seat or an order, and wakes it when it has something to do. */
public record EnrollmentSaga(Workflows workflows) {
  public static final Command<Tick> TICK = Command.of("tick", Tick.class);

  /** All that an execution of statemachines/enrollment.asl.json knows. */
  public record Input(AccountId enrollmentId, String correlationId, InvoiceOrder order) {}

  public record Await(AccountId enrollmentId, String taskToken) {}

  /** What a timer sends back. */
  public record Tick(String correlationId, AccountId enrollmentId, Instant at) {}

  public record Probe(String taskToken) {}

  record Signal(SagaSignal turn) {}

  public void start(Transactions transactions, String name, SaleFacts sale) {
    String correlationId = transactions.cause().correlationId();
    InvoiceOrder order =
        sale.invoice(requireNonNullElse(sale.payBy(), transactions.platform().now()));
    workflows.startSaga(name, new Input(sale.account(), correlationId, order));
  }

  /** The execution that held an order's seats may be over, so another is started to undo it. */
  public void undo(Transactions transactions, OrderFacts ended) {
    look(transactions, ended.account(), Instant.EPOCH);
    start(transactions, ended.orderId() + "-undo", ended);
  }

  /**
   * The token is stored and then the state is looked at, while a payment is noted and then the
   * token is looked for, both on one item. Whichever comes second sees the other.
   */
  public void await(Transactions transactions, Await wait) {
    Booking waiting =
        Bookings.change(
            transactions, wait.enrollmentId, (sale, now) -> sale.awaitedBy(wait.taskToken));
    signal(transactions, waiting, Instant.EPOCH);
  }

  public void tick(Transactions transactions, Tick tick) {
    look(transactions, tick.enrollmentId, tick.at);
  }

  /** For the smoke check, which must know that a waiting execution can be resumed. */
  public void callBack(Transactions transactions, Probe probe) {
    workflows.resume(probe.taskToken, new Signal(SagaSignal.OVER));
  }

  /** {@code atLeast} is the time by the timer's clock, which may be ahead of ours. */
  public void look(Transactions transactions, AccountId id, Instant atLeast) {
    signal(transactions, transactions.call(work -> Bookings.get(work, id)), atLeast);
  }

  void signal(Transactions transactions, Booking booking, Instant atLeast) {
    String token = booking.sale().taskToken();
    if (token == null) {
      return;
    }
    SagaSignal signal = SagaSignal.of(booking, Times.later(atLeast, transactions.platform().now()));
    if (signal == SagaSignal.KEEP_WAITING && booking.stage() instanceof Stage.Held held) {
      Instant at = requireNonNullElse(held.remindAt(), held.payBy());
      Tick tick = new Tick(transactions.cause().correlationId(), booking.account(), at);
      workflows.startTimer(Digest.hex(token + at), Workflows.Timer.after(at, TICK, tick));
    } else {
      workflows.resume(token, new Signal(signal));
    }
  }
}
