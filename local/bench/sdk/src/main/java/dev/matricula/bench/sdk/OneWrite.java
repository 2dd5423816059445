package dev.matricula.bench.sdk;

import java.util.Map;
import java.util.UUID;
import software.amazon.awssdk.auth.credentials.EnvironmentVariableCredentialsProvider;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.Put;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItem;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsRequest;

/** All that a contender does: it puts a state item and an outbox item in one transaction. */
public final class OneWrite {
  private final DynamoDbClient client =
      DynamoDbClient.builder()
          .region(Region.of(System.getenv("AWS_REGION")))
          .credentialsProvider(EnvironmentVariableCredentialsProvider.create())
          .httpClient(UrlConnectionHttpClient.create())
          .build();

  /** Returns the id of what it wrote. */
  public String write() {
    String id = UUID.randomUUID().toString();
    client.transactWriteItems(
        TransactWriteItemsRequest.builder()
            .transactItems(put(id, "state"), put(id, "outbox"))
            .build());
    return id;
  }

  private static TransactWriteItem put(String id, String sort) {
    return TransactWriteItem.builder()
        .put(
            Put.builder()
                .tableName(System.getenv("TABLE"))
                .item(Map.of("pk", AttributeValue.fromS(id), "sk", AttributeValue.fromS(sort)))
                .conditionExpression("attribute_not_exists(pk)")
                .build())
        .build();
  }
}
