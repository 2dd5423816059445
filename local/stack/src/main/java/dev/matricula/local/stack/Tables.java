package dev.matricula.local.stack;

import static java.util.Objects.requireNonNull;

import dev.matricula.shared.platform.Aws;
import dev.matricula.shared.store.DynamoStore;
import dev.matricula.shared.store.Item;
import dev.matricula.shared.store.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import software.amazon.awssdk.services.cloudformation.CloudFormationClient;
import software.amazon.awssdk.services.cloudformation.model.StackResourceSummary;

/** The tables of a stack, by their logical ids in the template. */
public record Tables(Store store, Map<String, String> names) {
  public static Tables of(Aws aws, String stack) {
    return new Tables(new DynamoStore(aws), physicalIds(aws, stack, "AWS::DynamoDB::Table"));
  }

  public static Map<String, String> physicalIds(Aws aws, String stack, String type) {
    try (CloudFormationClient cloudFormation = aws.client(CloudFormationClient.builder())) {
      return cloudFormation
          .listStackResourcesPaginator(list -> list.stackName(stack))
          .stackResourceSummaries()
          .stream()
          .filter(resource -> resource.resourceType().equals(type))
          .collect(
              Collectors.toMap(
                  StackResourceSummary::logicalResourceId,
                  StackResourceSummary::physicalResourceId));
    }
  }

  public List<Item> items(String logicalId) {
    String table = requireNonNull(names.get(logicalId), logicalId);
    List<Item> all = new ArrayList<>();
    for (List<Item> page = store.scan(table, null, 1000);
        !page.isEmpty();
        page = store.scan(table, all.get(all.size() - 1).key(), 1000)) {
      all.addAll(page);
    }
    return all;
  }

  public List<Item> everything() {
    return names.keySet().stream().sorted().flatMap(table -> items(table).stream()).toList();
  }
}
