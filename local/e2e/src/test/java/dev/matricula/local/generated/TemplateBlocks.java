package dev.matricula.local.generated;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.matricula.contracts.Catalog;
import dev.matricula.local.stack.SamTemplate;
import dev.matricula.local.world.Wiring;
import dev.matricula.local.world.World;
import dev.matricula.shared.http.HttpFunction;
import dev.matricula.shared.http.Route;
import dev.matricula.shared.outbox.EventType;
import dev.matricula.shared.queue.EventFunction;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes the parts of template.yaml that repeat the functions' routes and subscriptions. */
final class TemplateBlocks {
  /** No other site's script calls these, so they answer no preflight. */
  private static final Pattern NO_PREFLIGHT = Pattern.compile("/(console|pay|webhooks)(/.*)?");

  /** The console refers to the API, so the API can only spell out the console's ARN. */
  private static final String CONSOLE = "Console";

  /** As many items of a list as fit on a line. */
  private static final Pattern LINE = Pattern.compile("(.{1,106}(?:,|]$)) ?");

  private static final String OPERATION =
      """
      &%s
          x-function: !Sub %s
          responses: {}
          x-amazon-apigateway-integration:
            type: aws_proxy
            httpMethod: POST
            uri: !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/%s/invocations
      """;

  private final SamTemplate template = SamTemplate.read();
  private final World world = new World(1);

  String rewrite(String text) {
    String result = fill(text, "Api", paths());
    for (var rule : template.resources("AWS::Events::Rule").entrySet()) {
      result = fill(result, rule.getKey(), detailTypes(subscriptions(rule.getValue())));
    }
    return result;
  }

  /** Replaces what stands between the markers inside one resource. */
  private static String fill(String text, String resource, String block) {
    Matcher place =
        Pattern.compile(
                "(?m)^  %s:\\R(?:   .*\\R)*?( +)# BEGIN .*\\R((?:   .*\\R)*?) +# END"
                    .formatted(resource))
            .matcher(text);
    assertThat(place.find()).as("%s has the markers # BEGIN and # END", resource).isTrue();
    return text.substring(0, place.start(2))
        + block.indent(place.group(1).length())
        + text.substring(place.end(2));
  }

  private String paths() {
    StringBuilder paths = new StringBuilder();
    Set<String> taken = new HashSet<>();
    for (String function : Wiring.TEMPLATE.functions().keySet()) {
      if (world.handler(function) instanceof HttpFunction http) {
        boolean first = true;
        for (var path : methodsByPath(http.routes()).entrySet()) {
          assertThat(taken.add(path.getKey())).as("one function serves %s", path.getKey()).isTrue();
          paths.append(path.getKey()).append(":");
          paths.append(first ? define(function, path.getValue()) : use(function, path.getValue()));
          first = false;
        }
      }
    }
    return paths.toString();
  }

  private static Map<String, List<String>> methodsByPath(List<Route> routes) {
    Map<String, List<String>> methods = new LinkedHashMap<>();
    for (Route route : routes) {
      methods
          .computeIfAbsent(route.resource(), path -> new ArrayList<>())
          .add(route.method().toLowerCase(Locale.ROOT));
    }
    methods.forEach(
        (path, here) -> {
          if (!NO_PREFLIGHT.matcher(path).matches()) {
            here.add("options");
          }
        });
    return methods;
  }

  /** A function's first path names the operation that all of its routes share. */
  private String define(String function, List<String> methods) {
    String name =
        template.properties(function).getAsJsonObject("FunctionName").get("Sub").getAsString();
    // The logical id that SAM gives the alias: `sam validate --lint` refuses .Alias inside a Sub.
    String alias =
        function.equals(CONSOLE)
            ? "arn:${AWS::Partition}:lambda:${AWS::Region}:${AWS::AccountId}:function:%s:live"
                .formatted(name)
            : "${%sAliaslive}".formatted(function);
    return "\n  %s: %s".formatted(methods.get(0), OPERATION.formatted(function, name, alias))
        + methods.stream()
            .skip(1)
            .map(method -> "  %s: *%s\n".formatted(method, function))
            .collect(joining());
  }

  private static String use(String function, List<String> methods) {
    return methods.stream()
        .map(method -> method + ": *" + function)
        .collect(joining(", ", " {", "}\n"));
  }

  private Set<String> subscriptions(JsonObject rule) {
    String queue =
        SamTemplate.target(rule.getAsJsonArray("Targets").get(0).getAsJsonObject().get("Arn"));
    return ((EventFunction) world.handler(Wiring.TEMPLATE.queues().get(queue).function()))
        .subscriptions();
  }

  /**
   * A consumer that hears only whole families, such as every {@code cohort.*}, gets their prefixes.
   * Its pattern then stays short, and it misses no new type while a deployment is under way.
   */
  private static String detailTypes(Set<String> types) {
    List<String> prefixes =
        types.stream().map(type -> type.replaceFirst("\\..*", ".")).distinct().sorted().toList();
    boolean wholeFamilies =
        Catalog.all().stream()
            .map(EventType::name)
            .filter(type -> prefixes.stream().anyMatch(type::startsWith))
            .allMatch(types::contains);
    String list =
        (wholeFamilies ? prefixes.stream().map("{prefix: %s}"::formatted) : types.stream().sorted())
            .collect(joining(", ", "[", "]"));
    return LINE.matcher(list).replaceAll("$1\n ").strip();
  }
}
