package dev.matricula.shared.platform;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.MessageAttributeValue;

/** Queues on SQS. */
final class SqsQueues implements Queues {
  private final SqsClient client;
  private final Map<String, String> urls = new ConcurrentHashMap<>();

  SqsQueues(Aws aws) {
    this.client = aws.client(SqsClient.builder());
  }

  @Override
  public void retryIn(String queue, String receipt, Duration delay) {
    int seconds = (int) delay.toSeconds();
    client.changeMessageVisibility(
        change -> change.queueUrl(url(queue)).receiptHandle(receipt).visibilityTimeout(seconds));
  }

  @Override
  public void redrive(String queue, String body) {
    MessageAttributeValue yes =
        MessageAttributeValue.builder().dataType("String").stringValue("true").build();
    client.sendMessage(
        send ->
            send.queueUrl(url(queue)).messageBody(body).messageAttributes(Map.of(REDRIVEN, yes)));
  }

  private String url(String arn) {
    String name = arn.substring(arn.lastIndexOf(':') + 1);
    return urls.computeIfAbsent(
        arn, unused -> client.getQueueUrl(get -> get.queueName(name)).queueUrl());
  }
}
