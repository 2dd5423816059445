package dev.matricula.local.iam;

import dev.matricula.local.stack.SamTemplate;
import dev.matricula.local.stack.Tables;
import dev.matricula.shared.platform.Aws;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import software.amazon.awssdk.core.SdkRequest;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.BatchWriteItemRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.ScanRequest;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItem;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsRequest;
import software.amazon.awssdk.services.eventbridge.model.PutEventsRequest;
import software.amazon.awssdk.services.secretsmanager.model.GetSecretValueRequest;
import software.amazon.awssdk.services.ses.model.SendEmailRequest;
import software.amazon.awssdk.services.sfn.model.SendTaskSuccessRequest;
import software.amazon.awssdk.services.sfn.model.StartExecutionRequest;
import software.amazon.awssdk.services.sqs.model.ChangeMessageVisibilityRequest;
import software.amazon.awssdk.services.sqs.model.GetQueueUrlRequest;
import software.amazon.awssdk.services.sqs.model.SendMessageRequest;

/**
 * What IAM would ask of a role for a call to AWS. A kind of call that is not listed is an error.
 */
public final class Needs {

  private record Use(String action, String resource) {}

  private final Map<String, String> logicalIds = new HashMap<>();

  public Needs(Aws aws) {
    for (String type :
        List.of("DynamoDB::Table", "SQS::Queue", "SecretsManager::Secret", "Events::EventBus")) {
      Tables.physicalIds(aws, SamTemplate.STACK, "AWS::" + type)
          .forEach((logical, physical) -> logicalIds.put(shortName(physical), logical));
    }
  }

  public Stream<Permission> of(String role, SdkRequest request) {
    return uses(request).map(use -> new Permission(role, use.action(), use.resource()));
  }

  private Stream<Use> uses(SdkRequest request) {
    if (request instanceof TransactWriteItemsRequest transaction) {
      return transaction.transactItems().stream().map(this::item);
    } else if (request instanceof BatchGetItemRequest get) {
      return get.requestItems().keySet().stream().map(table -> use("dynamodb:BatchGetItem", table));
    } else if (request instanceof BatchWriteItemRequest write) {
      return write.requestItems().keySet().stream()
          .map(table -> use("dynamodb:BatchWriteItem", table));
    } else if (request instanceof QueryRequest query) {
      String index = query.indexName() == null ? "" : "/index/" + query.indexName();
      return Stream.of(new Use("dynamodb:Query", logicalId(query.tableName()) + index));
    } else if (request instanceof ScanRequest scan) {
      return Stream.of(use("dynamodb:Scan", scan.tableName()));
    } else if (request instanceof PutEventsRequest put) {
      return put.entries().stream().map(entry -> use("events:PutEvents", entry.eventBusName()));
    } else if (request instanceof GetQueueUrlRequest get) {
      return Stream.of(use("sqs:GetQueueUrl", get.queueName()));
    } else if (request instanceof ChangeMessageVisibilityRequest change) {
      return Stream.of(use("sqs:ChangeMessageVisibility", change.queueUrl()));
    } else if (request instanceof SendMessageRequest send) {
      return Stream.of(use("sqs:SendMessage", send.queueUrl()));
    } else if (request instanceof GetSecretValueRequest get) {
      return Stream.of(use("secretsmanager:GetSecretValue", get.secretId()));
    } else if (request instanceof StartExecutionRequest start) {
      return Stream.of(
          new Use(
              "states:StartExecution",
              start
                  .stateMachineArn()
                  .replaceFirst("^arn:.*:stateMachine:", "states:stateMachine:")));
    } else if (request instanceof SendTaskSuccessRequest) {
      return Stream.of(new Use("states:SendTaskSuccess", "*"));
    } else if (request instanceof SendEmailRequest) {
      // SES also judges a sandbox's recipients, and the identity's default configuration set.
      return Stream.of("ses:identity/*", "ses:configuration-set/*")
          .map(any -> new Use("ses:SendEmail", any));
    }
    throw new AssertionError("Say here what IAM asks for a " + request.getClass().getSimpleName());
  }

  /** IAM has no action for a transaction: it judges each item by that item's own. */
  private Use item(TransactWriteItem item) {
    if (item.put() != null) {
      return use("dynamodb:PutItem", item.put().tableName());
    } else if (item.delete() != null) {
      return use("dynamodb:DeleteItem", item.delete().tableName());
    } else if (item.update() != null) {
      return use("dynamodb:UpdateItem", item.update().tableName());
    }
    return use("dynamodb:ConditionCheckItem", item.conditionCheck().tableName());
  }

  private Use use(String action, String physicalId) {
    return new Use(action, logicalId(physicalId));
  }

  private String logicalId(String physicalId) {
    return logicalIds.getOrDefault(shortName(physicalId), physicalId);
  }

  /** A queue goes by its URL and by its name. */
  private static String shortName(String id) {
    return id.substring(id.lastIndexOf('/') + 1);
  }
}
