package dev.matricula.local.e2e;

import dev.matricula.local.stack.SamTemplate;
import dev.matricula.local.stack.Stack;
import dev.matricula.local.stack.Tables;
import software.amazon.awssdk.services.lambda.LambdaClient;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.QueueAttributeName;

/** Stops a function from reading its queue or stream, so that what is sent to it waits there. */
public record Triggers(Stack stack) {
  /** A function goes by its deployed name, less the stack's. */
  public void pause(String function) {
    enable(function, false);
  }

  public void resume(String function) {
    enable(function, true);
  }

  /** The number of messages in the queue with that logical id. */
  public int waitingIn(String queue) {
    QueueAttributeName count = QueueAttributeName.APPROXIMATE_NUMBER_OF_MESSAGES;
    try (SqsClient sqs = stack.account().aws().client(SqsClient.builder())) {
      return Integer.parseInt(
          sqs.getQueueAttributes(get -> get.queueUrl(urlOf(queue)).attributeNames(count))
              .attributes()
              .get(count));
    }
  }

  public String urlOf(String queue) {
    return Tables.physicalIds(stack.account().aws(), SamTemplate.STACK, "AWS::SQS::Queue")
        .get(queue);
  }

  private void enable(String function, boolean enabled) {
    try (LambdaClient lambda = stack.account().aws().client(LambdaClient.builder())) {
      String name = SamTemplate.STACK + "-" + function;
      String trigger =
          lambda
              .listEventSourceMappings(list -> list.functionName(name))
              .eventSourceMappings()
              .get(0)
              .uuid();
      lambda.updateEventSourceMapping(update -> update.uuid(trigger).enabled(enabled));
    }
  }
}
