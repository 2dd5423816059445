package dev.matricula.enrollment.saga;

import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.payments.InvoiceOrder;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.SagaSignal;
import dev.matricula.enrollment.domain.Stage;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.shared.kernel.Digest;
import dev.matricula.shared.kernel.Times;
import dev.matricula.shared.saga.Command;
import dev.matricula.shared.saga.Workflows;
import dev.matricula.shared.unitofwork.Transactions;
import java.time.Instant;

/** Starts the saga of a held seat, and wakes it when it has something to do. */
public record EnrollmentSaga(Workflows workflows) {
  public static final Command<Tick> TICK = Command.of("tick", Tick.class);

  /** All that an execution of statemachines/enrollment.asl.json knows. */
  public record Input(EnrollmentId enrollmentId, String correlationId, InvoiceOrder order) {}

  public record Await(EnrollmentId enrollmentId, String taskToken) {}

  /** What a timer sends back. */
  public record Tick(String correlationId, EnrollmentId enrollmentId, Instant at) {}

  public record Probe(String taskToken) {}

  record Signal(SagaSignal turn) {}

  public void start(Transactions transactions, String name, EnrollmentFacts held) {
    String correlationId = transactions.cause().correlationId();
    workflows.startSaga(name, new Input(held.enrollmentId(), correlationId, InvoiceOrder.of(held)));
  }

  /**
   * The token is stored and then the state is looked at, while a payment is noted and then the
   * token is looked for, both on one item. Whichever comes second sees the other.
   */
  public void await(Transactions transactions, Await wait) {
    Enrollment waiting =
        transactions.call(
            work ->
                Enrollments.change(
                    work, wait.enrollmentId, held -> held.awaitedBy(wait.taskToken)));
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
  public void look(Transactions transactions, EnrollmentId id, Instant atLeast) {
    signal(transactions, transactions.call(work -> Enrollments.get(work, id)), atLeast);
  }

  void signal(Transactions transactions, Enrollment enrollment, Instant atLeast) {
    String token = enrollment.taskToken();
    if (token == null) {
      return;
    }
    SagaSignal signal =
        SagaSignal.of(enrollment, Times.later(atLeast, transactions.platform().now()));
    if (signal == SagaSignal.KEEP_WAITING && enrollment.stage() instanceof Stage.Held held) {
      Instant at = requireNonNullElse(held.remindAt(), held.payBy());
      Tick tick = new Tick(transactions.cause().correlationId(), enrollment.id(), at);
      workflows.startTimer(Digest.hex(token + at), Workflows.Timer.after(at, TICK, tick));
    } else {
      workflows.resume(token, new Signal(signal));
    }
  }
}
