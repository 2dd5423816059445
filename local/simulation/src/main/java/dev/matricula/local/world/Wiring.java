package dev.matricula.local.world;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.matricula.contracts.Catalog;
import dev.matricula.local.stack.SamTemplate;
import dev.matricula.shared.outbox.EventType;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What template.yaml connects to what. Every resource goes by its logical id. */
public record Wiring(
    Map<String, Lambda> functions,
    List<Endpoint> endpoints,
    Map<String, Queue> queues,
    Map<String, JsonObject> machines,
    Set<String> tables) {
  public static final Wiring TEMPLATE = of(SamTemplate.read());

  /** {@code settings} holds only references and literals; the rest is the world's to supply. */
  public record Lambda(
      String id,
      String handler,
      Map<String, String> settings,
      Duration timeout,
      boolean readsOutbox,
      @Nullable String scheduledInput) {}

  public record Endpoint(String method, String resource, String function) {
    /** The path's parameters, if the path is this resource's. */
    Optional<Map<String, String>> match(List<String> path) {
      List<String> parts = List.of(resource.split("/"));
      Map<String, String> parameters = new HashMap<>();
      for (int i = 0; i < parts.size() && parts.size() == path.size(); i++) {
        if (parts.get(i).startsWith("{")) {
          parameters.put(parts.get(i).substring(1, parts.get(i).length() - 1), path.get(i));
        } else if (!parts.get(i).equals(path.get(i))) {
          return Optional.empty();
        }
      }
      return parts.size() == path.size() ? Optional.of(parameters) : Optional.empty();
    }
  }

  /**
   * {@code hears} is what its rule matches; {@code deadLetters} is absent on a dead-letter queue;
   * {@code needs} names a parameter without which the rule is disabled.
   */
  public record Queue(
      String id,
      String arn,
      String function,
      int batchSize,
      int concurrency,
      Duration visibility,
      int maxReceives,
      @Nullable String deadLetters,
      Set<String> hears,
      @Nullable String needs) {}

  private static Wiring of(SamTemplate template) {
    Map<String, Lambda> functions = new LinkedHashMap<>();
    List<Endpoint> endpoints = new ArrayList<>();
    Map<String, Queue> queues = new LinkedHashMap<>();
    for (String id : template.resources(SamTemplate.FUNCTION).keySet()) {
      functions.put(id, lambda(template, id));
      endpoints.addAll(endpoints(template, id));
      for (JsonObject mapping : SamTemplate.events(template.properties(id), "SQS")) {
        Queue queue = queue(template, id, mapping);
        queues.put(queue.id(), queue);
      }
    }
    Map<String, JsonObject> machines = new HashMap<>();
    for (String id : template.resources("AWS::Serverless::StateMachine").keySet()) {
      String file = template.properties(id).get("DefinitionUri").getAsString();
      machines.put(id, JsonParser.parseString(SamTemplate.file(file)).getAsJsonObject());
    }
    Set<String> tables = template.resources("AWS::DynamoDB::Table").keySet();
    return new Wiring(functions, endpoints, queues, machines, tables);
  }

  private static Lambda lambda(SamTemplate template, String id) {
    JsonObject function = template.properties(id);
    JsonObject defaults = template.tree().getAsJsonObject("Globals").getAsJsonObject("Function");
    return new Lambda(
        id,
        function.get("Handler").getAsString(),
        settings(function),
        Duration.ofSeconds(number(function, "Timeout", defaults.get("Timeout").getAsInt())),
        !SamTemplate.events(function, "DynamoDB").isEmpty(),
        SamTemplate.events(function, "Schedule").stream()
            .filter(each -> each.has("Input"))
            .findFirst()
            .map(each -> each.get("Input").getAsString())
            .orElse(null));
  }

  private static List<Endpoint> endpoints(SamTemplate template, String function) {
    List<Endpoint> endpoints = new ArrayList<>();
    JsonElement name = template.properties(function).get("FunctionName");
    JsonObject body = template.properties("Api").getAsJsonObject("DefinitionBody");
    for (var path : body.getAsJsonObject("paths").entrySet()) {
      for (var method : path.getValue().getAsJsonObject().entrySet()) {
        if (name.equals(method.getValue().getAsJsonObject().get("x-function"))) {
          endpoints.add(
              new Endpoint(method.getKey().toUpperCase(Locale.ROOT), path.getKey(), function));
        }
      }
    }
    return endpoints;
  }

  private static Map<String, String> settings(JsonObject function) {
    Map<String, String> settings = new HashMap<>();
    for (var each :
        function.getAsJsonObject("Environment").getAsJsonObject("Variables").entrySet()) {
      JsonElement value = each.getValue();
      settings.put(
          each.getKey(),
          value.isJsonPrimitive()
              ? value.getAsString()
              : value.getAsJsonObject().has("Ref") ? SamTemplate.target(value) : each.getKey());
    }
    return settings;
  }

  private static Queue queue(SamTemplate template, String function, JsonObject mapping) {
    String id = SamTemplate.target(mapping.get("Queue"));
    JsonObject queue = template.properties(id);
    JsonObject redrive = queue.getAsJsonObject("RedrivePolicy");
    Set<String> hears = new HashSet<>();
    String needs = null;
    for (JsonObject rule : template.resources("AWS::Events::Rule").values()) {
      JsonElement target = rule.getAsJsonArray("Targets").get(0).getAsJsonObject().get("Arn");
      if (SamTemplate.target(target).equals(id)) {
        rule.getAsJsonObject("EventPattern")
            .getAsJsonArray("detail-type")
            .forEach(pattern -> hears.addAll(matching(pattern)));
        needs = rule.get("State") instanceof JsonObject state ? parameterOf(template, state) : null;
      }
    }
    return new Queue(
        id,
        "arn:aws:sqs:::" + SamTemplate.name(queue.get("QueueName")),
        function,
        number(mapping, "BatchSize", 10),
        number(mapping.getAsJsonObject("ScalingConfig"), "MaximumConcurrency", 5),
        Duration.ofSeconds(queue.get("VisibilityTimeout").getAsInt()),
        number(redrive, "maxReceiveCount", Integer.MAX_VALUE),
        redrive == null ? null : SamTemplate.target(redrive.get("deadLetterTargetArn")),
        hears,
        needs);
  }

  private static List<String> matching(JsonElement pattern) {
    return Catalog.all().stream()
        .map(EventType::name)
        .filter(
            type ->
                pattern instanceof JsonObject prefix
                    ? type.startsWith(prefix.get("prefix").getAsString())
                    : type.equals(pattern.getAsString()))
        .toList();
  }

  /**
   * The X of {@code !If [Condition, ...]}, whose condition is {@code !Not [!Equals [!Ref X, ""]]}.
   */
  private static String parameterOf(SamTemplate template, JsonObject choice) {
    String name = choice.getAsJsonArray("If").get(0).getAsString();
    JsonObject condition = template.tree().getAsJsonObject("Conditions").getAsJsonObject(name);
    return SamTemplate.target(
        condition.getAsJsonArray("Not").get(0).getAsJsonObject().getAsJsonArray("Equals").get(0));
  }

  private static int number(@Nullable JsonObject object, String name, int byDefault) {
    return object != null && object.has(name) ? object.get(name).getAsInt() : byDefault;
  }
}
