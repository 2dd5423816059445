package dev.matricula.local.stack;

import static java.util.Objects.requireNonNullElse;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.lambda.LambdaFunction;
import dev.matricula.shared.platform.Platform;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/**
 * template.yaml with its aliases written out, which CloudFormation needs. In the tree, scalars are
 * text, and {@code !Ref X} becomes {@code {"Ref": "X"}}.
 */
public record SamTemplate(String text, JsonObject tree) {
  public static final String STACK = "matricula";
  public static final String FUNCTION = "AWS::Serverless::Function";

  public static SamTemplate read() {
    LoaderOptions reading = new LoaderOptions();
    reading.setMaxAliasesForCollections(Integer.MAX_VALUE);
    reading.setMergeOnCompose(true);
    DumperOptions writing = new DumperOptions();
    writing.setDereferenceAliases(true);
    Yaml yaml = new Yaml(reading, writing);
    Node root = yaml.compose(new StringReader(file("template.yaml")));
    StringWriter text = new StringWriter();
    yaml.serialize(root, text);
    return new SamTemplate(text.toString(), convert(root).getAsJsonObject());
  }

  public static String file(String path) {
    try {
      return Files.readString(Path.of(path));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The properties of each resource of that type, by logical id. */
  public Map<String, JsonObject> resources(String type) {
    Map<String, JsonObject> found = new LinkedHashMap<>();
    tree.getAsJsonObject("Resources")
        .asMap()
        .forEach(
            (id, resource) -> {
              if (resource.getAsJsonObject().get("Type").getAsString().equals(type)) {
                found.put(id, resource.getAsJsonObject().getAsJsonObject("Properties"));
              }
            });
    return found;
  }

  public JsonObject properties(String id) {
    return tree.getAsJsonObject("Resources").getAsJsonObject(id).getAsJsonObject("Properties");
  }

  /** The properties of a function's event sources of that type. */
  public static List<JsonObject> events(JsonObject function, String type) {
    return requireNonNullElse(function.getAsJsonObject("Events"), new JsonObject())
        .asMap()
        .values()
        .stream()
        .map(JsonElement::getAsJsonObject)
        .filter(event -> event.get("Type").getAsString().equals(type))
        .map(event -> event.getAsJsonObject("Properties"))
        .toList();
  }

  public String functionName(String id) {
    return name(properties(id).get("FunctionName"));
  }

  /** A name that is built from the stack's. */
  public static String name(JsonElement sub) {
    return sub.getAsJsonObject().get("Sub").getAsString().replace("${AWS::StackName}", STACK);
  }

  /** The logical id that a Ref or a GetAtt points at. */
  public static String target(JsonElement reference) {
    return reference
        .getAsJsonObject()
        .asMap()
        .values()
        .iterator()
        .next()
        .getAsString()
        .replaceFirst("\\..*", "");
  }

  /** Makes the handler that a function names. */
  public static LambdaFunction handler(String className, Platform platform) {
    try {
      return Class.forName(className)
          .asSubclass(LambdaFunction.class)
          .getConstructor(Platform.class)
          .newInstance(platform);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private static JsonElement convert(Node node) {
    JsonElement value;
    if (node instanceof MappingNode mapping) {
      JsonObject object = new JsonObject();
      mapping
          .getValue()
          .forEach(
              pair ->
                  object.add(
                      ((ScalarNode) pair.getKeyNode()).getValue(), convert(pair.getValueNode())));
      value = object;
    } else if (node instanceof SequenceNode sequence) {
      JsonArray array = new JsonArray();
      sequence.getValue().forEach(element -> array.add(convert(element)));
      value = array;
    } else {
      value = new JsonPrimitive(((ScalarNode) node).getValue());
    }
    String tag = node.getTag().getValue();
    return tag.startsWith("!") ? Json.tree(Map.of(tag.substring(1), value)) : value;
  }
}
