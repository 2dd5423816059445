package dev.matricula.shared.store;

import static java.util.Objects.requireNonNullElse;

import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.platform.Aws;
import dev.matricula.shared.platform.Threads;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemResponse;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbException;
import software.amazon.awssdk.services.dynamodb.model.KeysAndAttributes;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;
import software.amazon.awssdk.services.dynamodb.model.ScanRequest;
import software.amazon.awssdk.services.dynamodb.model.TransactionCanceledException;
import software.amazon.awssdk.services.dynamodb.model.WriteRequest;

/** The store on DynamoDB. */
public final class DynamoStore implements Store {
  private static final int BATCH_GET_LIMIT = 100;
  private static final int BATCH_WRITE_LIMIT = 25;
  private static final Set<String> PASSING =
      Set.of(
          "None",
          "ConditionalCheckFailed",
          "TransactionConflict",
          "ThrottlingError",
          "ProvisionedThroughputExceeded");

  private final DynamoDbClient client;

  public DynamoStore(Aws aws) {
    this.client = aws.client(DynamoDbClient.builder());
  }

  @Override
  public List<Item> get(String table, List<Key> keys) {
    return flat(Threads.map(Lists.chunks(keys, BATCH_GET_LIMIT), chunk -> batchGet(table, chunk)));
  }

  /** DynamoDB answers at least one key or throws. It leaves keys out when it is overloaded. */
  private List<Item> batchGet(String table, List<Key> keys) {
    List<Item> items = new ArrayList<>();
    Map<String, KeysAndAttributes> wanted =
        Map.of(
            table,
            KeysAndAttributes.builder()
                .consistentRead(true)
                .keys(keys.stream().map(DynamoItems::attributes).toList())
                .build());
    for (int attempt = 0; !wanted.isEmpty(); attempt++) {
      if (attempt > 0) {
        Threads.backOff(attempt);
      }
      BatchGetItemRequest request = BatchGetItemRequest.builder().requestItems(wanted).build();
      BatchGetItemResponse reply = throttled(() -> client.batchGetItem(request));
      reply
          .responses()
          .values()
          .forEach(found -> found.forEach(item -> items.add(DynamoItems.item(item))));
      wanted = reply.unprocessedKeys();
    }
    return items;
  }

  @Override
  public List<Item> query(String table, Range range) {
    if (range.after().compareTo(range.before()) >= 0) {
      return List.of();
    }
    return flat(Threads.map(range.partitions(), partition -> slice(table, partition, range)))
        .stream()
        .filter(item -> !item.key().sort().equals(range.after()))
        .sorted(Comparator.comparing(item -> item.key().sort()))
        .limit(range.limit())
        .toList();
  }

  /** BETWEEN includes its ends, so this reads one more than the limit. */
  private List<Item> slice(String table, String partition, Range range) {
    QueryRequest.Builder query =
        QueryRequest.builder()
            .tableName(table)
            .consistentRead(true)
            .keyConditionExpression("pk = :p AND sk BETWEEN :a AND :b")
            .expressionAttributeValues(
                Map.of(
                    ":p",
                    AttributeValue.fromS(partition),
                    ":a",
                    AttributeValue.fromS(range.after()),
                    ":b",
                    AttributeValue.fromS(range.before())));
    return pages(query, range.limit() + 1L).stream().map(DynamoItems::item).toList();
  }

  @Override
  public List<Key> due(String table, Due until, int limit) {
    QueryRequest.Builder query =
        QueryRequest.builder()
            .tableName(table)
            .indexName("agenda")
            .keyConditionExpression("#a = :a AND #d <= :d")
            .expressionAttributeNames(Map.of("#a", "agenda", "#d", "due"))
            .expressionAttributeValues(
                Map.of(
                    ":a",
                    AttributeValue.fromS(until.dueIndex()),
                    ":d",
                    DynamoItems.number(until.at().toEpochMilli())));
    return pages(query, limit).stream().map(DynamoItems::key).toList();
  }

  private List<Map<String, AttributeValue>> pages(QueryRequest.Builder query, long limit) {
    List<Map<String, AttributeValue>> found = new ArrayList<>();
    while (true) {
      QueryResponse page =
          throttled(
              () ->
                  client.query(query.limit((int) Math.min(limit - found.size(), 10_000)).build()));
      found.addAll(page.items());
      if (found.size() >= limit || page.lastEvaluatedKey().isEmpty()) {
        return found;
      }
      query.exclusiveStartKey(page.lastEvaluatedKey());
    }
  }

  @Override
  public List<Item> scan(String table, @Nullable Key after, int limit) {
    ScanRequest request =
        ScanRequest.builder()
            .tableName(table)
            .consistentRead(true)
            .limit(limit)
            .exclusiveStartKey(after == null ? null : DynamoItems.attributes(after))
            .build();
    // DynamoDB may give an empty page before the end, which the paginator passes.
    return throttled(
        () ->
            client.scanPaginator(request).stream()
                .map(page -> page.items().stream().map(DynamoItems::item).toList())
                .filter(items -> !items.isEmpty())
                .findFirst()
                .orElse(List.of()));
  }

  @Override
  public void commit(List<Write> writes) {
    try {
      throttled(
          () ->
              client.transactWriteItems(
                  transaction ->
                      transaction.transactItems(
                          writes.stream().map(DynamoItems::action).toList())));
    } catch (TransactionCanceledException cancelled) {
      List<Key> stale = new ArrayList<>();
      for (int i = 0; i < cancelled.cancellationReasons().size(); i++) {
        String code = requireNonNullElse(cancelled.cancellationReasons().get(i).code(), "None");
        if (!PASSING.contains(code)) {
          throw cancelled;
        } else if (code.equals("ConditionalCheckFailed")) {
          stale.add(writes.get(i).key());
        }
      }
      throw new Contention(stale);
    }
  }

  @Override
  public void discard(String table, List<Key> keys) {
    for (List<Key> chunk : Lists.chunks(keys, BATCH_WRITE_LIMIT)) {
      List<WriteRequest> deletes =
          chunk.stream()
              .map(
                  key ->
                      WriteRequest.builder()
                          .deleteRequest(delete -> delete.key(DynamoItems.attributes(key)))
                          .build())
              .toList();
      client.batchWriteItem(batch -> batch.requestItems(Map.of(table, deletes)));
    }
  }

  private static <T> T throttled(Supplier<T> call) {
    try {
      return call.get();
    } catch (DynamoDbException e) {
      if (e.isThrottlingException()) {
        throw new Contention(List.of());
      }
      throw e;
    }
  }

  private static List<Item> flat(List<List<Item>> lists) {
    return lists.stream().flatMap(List::stream).toList();
  }
}
