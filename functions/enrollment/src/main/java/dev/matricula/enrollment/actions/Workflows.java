package dev.matricula.enrollment.actions;

import com.google.gson.JsonElement;
import dev.matricula.enrollment.domain.SagaTurn;
import dev.matricula.shared.saga.InvoiceOrder;
import dev.matricula.shared.value.EnrollmentId;
import java.time.Instant;

/** Step Functions. Starting a name twice, or resuming a wait that is over, does nothing. */
public interface Workflows {
  /** All that a saga knows. It is stored for 90 days, so it names nobody. */
  record SagaInput(EnrollmentId enrollmentId, String correlationId, InvoiceOrder order) {}

  /** Has {@code task} sent to this context's task function at that time. */
  record TimerInput(Instant at, JsonElement task) {}

  record Signal(SagaTurn turn) {}

  void startSaga(String name, SagaInput input);

  void startTimer(String name, TimerInput input);

  void resume(String token, Signal signal);
}
