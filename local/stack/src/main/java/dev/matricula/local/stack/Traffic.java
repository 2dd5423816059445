package dev.matricula.local.stack;

import dev.matricula.shared.outbox.Outbox;
import dev.matricula.shared.platform.Aws;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.concurrent.atomic.AtomicInteger;
import org.awaitility.Awaitility;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.QueueAttributeName;

/** What is on its way through a stack: events in the outbox, and messages in the queues. */
public final class Traffic {
  private final Tables tables;
  private final SqsClient sqs;
  private final Collection<String> queues;

  public Traffic(Aws aws, String stack) {
    this.tables = Tables.of(aws, stack);
    this.sqs = aws.client(SqsClient.builder());
    this.queues = Tables.physicalIds(aws, stack, "AWS::SQS::Queue").values();
  }

  /**
   * Waits until several looks in a row find nothing, since the parts cannot be read at one instant.
   */
  public void awaitQuiet(Duration atMost, Runnable whileBusy) {
    AtomicInteger quietLooks = new AtomicInteger();
    Awaitility.await("the outbox and the queues to be empty")
        .pollInSameThread()
        .pollInterval(Duration.ofMillis(200))
        .atMost(atMost)
        .until(
            () -> {
              if (tables.items("OutboxTable").isEmpty()
                  && queues.stream().allMatch(this::isEmpty)) {
                return quietLooks.incrementAndGet() >= 3;
              }
              quietLooks.set(0);
              whileBusy.run();
              return false;
            });
  }

  public boolean hasOldEvents(Duration age) {
    return tables.items("OutboxTable").stream()
        .map(Outbox.EVENT::read)
        .anyMatch(event -> event.occurredAt().plus(age).isBefore(Instant.now()));
  }

  private boolean isEmpty(String queue) {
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
