package dev.matricula.shared.queue;

import com.amazonaws.services.lambda.runtime.events.SQSBatchResponse;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Unavailable;
import dev.matricula.shared.lambda.LambdaFunction;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.unitofwork.Failures;
import dev.matricula.shared.unitofwork.Transactions;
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

  /** {@code done} is shared by a batch, for a function that serves several messages at once. */
  protected abstract void receive(Transactions transactions, Delivery delivery, Set<Object> done);

  @Override
  protected final String handle(String input, Transactions transactions) {
    List<SQSBatchResponse.BatchItemFailure> failures = new ArrayList<>();
    Set<Object> done = new HashSet<>();
    for (Delivery delivery : Delivery.batch(input)) {
      try {
        if (!transactions.hasTimeFor(Duration.ZERO)) {
          throw new Unavailable("The batch ran out of time");
        }
        receive(transactions, delivery, done);
      } catch (RuntimeException failure) {
        failures.add(new SQSBatchResponse.BatchItemFailure(delivery.messageId()));
        retryLater(transactions, delivery, failure);
      }
    }
    return Json.LAMBDA.toJson(new SQSBatchResponse(failures));
  }

  /** Waits 1, 3, 9... seconds. What cannot be read comes back at once, to be a dead letter soon. */
  private void retryLater(Transactions transactions, Delivery delivery, RuntimeException failure) {
    Map<String, ?> fields =
        Map.ofEntries(
            Map.entry("message_id", delivery.messageId()),
            Map.entry("attempt", delivery.attempt()),
            Map.entry("failure", Failures.describe(failure)));
    transactions.log("ERROR", "message_failed", fields);
    long backOff = Math.min((long) Math.pow(3, delivery.attempt() - 1), LONGEST_DELAY.toSeconds());
    long seconds = failure instanceof Refusal ? 0 : backOff;
    try {
      platform.queues().retryIn(delivery.queue(), delivery.receipt(), Duration.ofSeconds(seconds));
    } catch (RuntimeException e) {
      transactions.log("WARN", "retry_left_to_the_queue", Failures.describe(e));
    }
  }
}
