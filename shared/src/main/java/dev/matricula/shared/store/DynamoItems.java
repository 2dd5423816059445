package dev.matricula.shared.store;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItem;

/** Items as DynamoDB attributes. */
final class DynamoItems {
  private DynamoItems() {}

  static Map<String, AttributeValue> attributes(Key key) {
    return Map.of(
        "pk", AttributeValue.fromS(key.partition()), "sk", AttributeValue.fromS(key.sort()));
  }

  static Map<String, AttributeValue> attributes(Item item) {
    Map<String, AttributeValue> attributes = new HashMap<>(attributes(item.key()));
    attributes.put("kind", AttributeValue.fromS(item.kind()));
    attributes.put("format", number(item.format()));
    attributes.put("version", number(item.version()));
    attributes.put("doc", AttributeValue.fromS(item.json()));
    if (item.due() != null) {
      attributes.put("agenda", AttributeValue.fromS(item.due().dueIndex()));
      attributes.put("due", number(item.due().at().toEpochMilli()));
    }
    if (item.expiresAt() != null) {
      attributes.put("expires_at", number(item.expiresAt().getEpochSecond()));
    }
    return attributes;
  }

  static Key key(Map<String, AttributeValue> attributes) {
    return new Key(text(attributes, "pk"), text(attributes, "sk"));
  }

  static Item item(Map<String, AttributeValue> attributes) {
    return new Item(
        key(attributes),
        text(attributes, "kind"),
        (int) number(attributes, "format"),
        number(attributes, "version"),
        text(attributes, "doc"),
        attributes.containsKey("agenda")
            ? new Due(text(attributes, "agenda"), Instant.ofEpochMilli(number(attributes, "due")))
            : null,
        attributes.containsKey("expires_at")
            ? Instant.ofEpochSecond(number(attributes, "expires_at"))
            : null);
  }

  static TransactWriteItem action(Write write) {
    boolean absent = write.expected() == 0;
    String condition = absent ? "attribute_not_exists(#v)" : "#v = :v";
    Map<String, String> names = Map.of("#v", "version");
    Map<String, AttributeValue> values = absent ? null : Map.of(":v", number(write.expected()));
    TransactWriteItem.Builder action = TransactWriteItem.builder();
    switch (write.action()) {
      case PUT ->
          action.put(
              put ->
                  put.tableName(write.table())
                      .item(attributes(requireNonNull(write.item())))
                      .conditionExpression(condition)
                      .expressionAttributeNames(names)
                      .expressionAttributeValues(values));
      case DELETE ->
          action.delete(
              delete ->
                  delete
                      .tableName(write.table())
                      .key(attributes(write.key()))
                      .conditionExpression(condition)
                      .expressionAttributeNames(names)
                      .expressionAttributeValues(values));
      case CHECK ->
          action.conditionCheck(
              check ->
                  check
                      .tableName(write.table())
                      .key(attributes(write.key()))
                      .conditionExpression(condition)
                      .expressionAttributeNames(names)
                      .expressionAttributeValues(values));
    }
    return action.build();
  }

  static AttributeValue number(long number) {
    return AttributeValue.fromN(Long.toString(number));
  }

  private static long number(Map<String, AttributeValue> attributes, String name) {
    return Long.parseLong(requireNonNull(attributes.get(name), name).n());
  }

  private static String text(Map<String, AttributeValue> attributes, String name) {
    return requireNonNull(attributes.get(name), name).s();
  }
}
