package dev.matricula.shared.lambda;

import com.amazonaws.services.lambda.runtime.events.SQSBatchResponse;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.value.Refusal;
import dev.matricula.shared.value.Unavailable;
import dev.matricula.shared.work.Failures;
import dev.matricula.shared.work.UnitOfWork;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Handles each message of a batch on its own, and hands back only those that failed. */
public abstract class QueueFunction extends LambdaFunction {
  private static final Duration LONGEST_DELAY = Duration.ofHours(1);

  protected QueueFunction(Platform platform) {
    super(platform);
  }

  protected abstract void receive(UnitOfWork unit, Delivery delivery);

  /** Lets a function coalesce: messages that map to the same value succeed or fail as one. */
  protected Object subject(Delivery delivery) {
    return delivery.messageId();
  }

  @Override
  protected final String handle(String input, UnitOfWork unit) {
    List<SQSBatchResponse.BatchItemFailure> failures = new ArrayList<>();
    Set<Object> done = new HashSet<>();
    for (Delivery delivery : Delivery.batch(input)) {
      try {
        Object subject = subject(delivery);
        if (!done.contains(subject)) {
          if (!unit.hasTimeFor(Duration.ZERO)) {
            throw new Unavailable("The batch ran out of time");
          }
          receive(unit, delivery);
          done.add(subject);
        }
      } catch (RuntimeException failure) {
        failures.add(new SQSBatchResponse.BatchItemFailure(delivery.messageId()));
        retryLater(unit, delivery, failure);
      }
    }
    return Json.LAMBDA.toJson(new SQSBatchResponse(failures));
  }

  /** Waits 1, 3, 9... seconds. What cannot be read comes back at once, to be a dead letter soon. */
  private void retryLater(UnitOfWork unit, Delivery delivery, RuntimeException failure) {
    unit.log(
        "ERROR",
        "message_failed",
        Map.of(
            "message_id",
            delivery.messageId(),
            "attempt",
            delivery.attempt(),
            "failure",
            Failures.describe(failure)));
    long seconds =
        failure instanceof Refusal
            ? 0
            : (long)
                Math.min(Math.pow(3, delivery.attempt() - 1), (double) LONGEST_DELAY.toSeconds());
    try {
      platform.queues().retryIn(delivery.queue(), delivery.receipt(), Duration.ofSeconds(seconds));
    } catch (RuntimeException e) {
      unit.log("WARN", "retry_left_to_the_queue", Failures.describe(e));
    }
  }
}
