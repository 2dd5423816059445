package dev.matricula.local.stack;

import dev.matricula.shared.outbox.Outbox;
import dev.matricula.shared.platform.Aws;
import dev.matricula.shared.store.Item;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.awaitility.Awaitility;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.lambda.LambdaClient;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.QueueAttributeName;

/** What is on its way through a stack: events in the outbox, and messages in the queues. */
record Traffic(Aws aws) {
  /** Runs a function's sweep now, as its schedule does each minute. */
  void sweep(String function) {
    String name = SamTemplate.read().functionName(function);
    SdkBytes command = SdkBytes.fromUtf8String("{\"command\": \"sweep\"}");
    try (LambdaClient lambda = aws.client(LambdaClient.builder())) {
      lambda.invoke(invoke -> invoke.functionName(name).payload(command));
    }
  }

  /**
   * Waits until several looks in a row find nothing, since the parts cannot be read at one instant.
   * What the relay has left is swept now, not in a minute.
   */
  void awaitQuiet() {
    Tables tables = Tables.of(aws, SamTemplate.STACK);
    SqsClient sqs = aws.client(SqsClient.builder());
    Collection<String> queues =
        Tables.physicalIds(aws, SamTemplate.STACK, "AWS::SQS::Queue").values();
    AtomicInteger quietLooks = new AtomicInteger();
    Awaitility.await("the outbox and the queues to be empty")
        .pollInSameThread()
        .pollInterval(Duration.ofMillis(200))
        .atMost(Duration.ofMinutes(4))
        .until(
            () -> {
              List<Item> outbox = tables.items("OutboxTable");
              if (outbox.isEmpty() && queues.stream().allMatch(queue -> isEmpty(sqs, queue))) {
                return quietLooks.incrementAndGet() >= 3;
              }
              quietLooks.set(0);
              if (outbox.stream().anyMatch(Traffic::isLeftBehind)) {
                sweep("OutboxSweep");
              }
              return false;
            });
  }

  private static boolean isLeftBehind(Item event) {
    return Outbox.EVENT.read(event).occurredAt().plusSeconds(6).isBefore(Instant.now());
  }

  private static boolean isEmpty(SqsClient sqs, String queue) {
    return sqs
        .getQueueAttributes(
            get ->
                get.queueUrl(queue)
                    .attributeNames(
                        QueueAttributeName.APPROXIMATE_NUMBER_OF_MESSAGES,
                        QueueAttributeName.APPROXIMATE_NUMBER_OF_MESSAGES_NOT_VISIBLE))
        .attributes()
        .values()
        .stream()
        .allMatch("0"::equals);
  }
}
