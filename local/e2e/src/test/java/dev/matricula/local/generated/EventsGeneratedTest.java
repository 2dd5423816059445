package dev.matricula.local.generated;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.matricula.contracts.Catalog;
import dev.matricula.local.world.World;
import dev.matricula.shared.outbox.EventType;
import dev.matricula.shared.queue.EventFunction;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What docs/ says of the events is written from their declarations. */
class EventsGeneratedTest {
  private static final boolean GENERATE = Boolean.getBoolean("generate");
  private static final String STALE = "run ./matricula generate";
  private static final Path SCHEMAS = Path.of("docs/schemas");
  private static final ContractJavadoc JAVADOC = new ContractJavadoc();

  private static final List<String> HAND_WRITTEN =
      List.of("CertificateNumber", "Currency", "Envelope", "Id", "Money", "Owners", "Student");

  private static final String EVENT =
      """
      {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "%1$s",
       "allOf": [{"$ref": "../Envelope.json"}], "required": ["type", "data"],
       "properties": {
         "type": {"const": "%1$s"}, "version": {"const": %2$d}, "data": {"$ref": "../%3$s"}}}
      """;

  private static final String SECTION =
      """

      ## %1$s

      %2$s

      [`data`](schemas/%3$s): %4$s.

      | Type | When |
      |---|---|
      """;

  private final DataSchemas data = new DataSchemas(JAVADOC);

  @Test
  void eachEventAndAllOfItsDataHaveASchema() throws IOException {
    Map<Path, JsonObject> schemas = new HashMap<>();
    for (EventType<?> type : Catalog.all()) {
      String schema =
          EVENT.formatted(type.name(), type.format().version(), data.fileOf(type.format().type()));
      schemas.put(
          SCHEMAS.resolve("events/" + type.name() + ".json"),
          JsonParser.parseString(schema).getAsJsonObject());
    }
    data.files().forEach((name, schema) -> schemas.put(SCHEMAS.resolve(name), schema));
    for (var schema : schemas.entrySet()) {
      expect(schema.getKey(), SchemaText.of(schema.getValue()));
    }
    try (Stream<Path> files = Files.walk(SCHEMAS)) {
      assertThat(files.filter(Files::isRegularFile).filter(file -> !schemas.containsKey(file)))
          .as("the schemas that no declaration accounts for")
          .containsExactlyInAnyOrderElementsOf(
              HAND_WRITTEN.stream().map(name -> SCHEMAS.resolve(name + ".json")).toList());
    }
  }

  @Test
  void theListOfEventsSaysWhenEachOccurs() throws Exception {
    Map<String, String> occasions = occasions();
    StringBuilder list = new StringBuilder();
    for (var group : byData().entrySet()) {
      String file = data.fileOf(group.getKey());
      String fields =
          data.files().get(file).getAsJsonObject("properties").keySet().stream()
              .collect(joining("`, `", "`", "`"));
      list.append(
          SECTION.formatted(
              group.getKey().getSimpleName(), JAVADOC.of(group.getKey()), file, fields));
      for (EventType<?> type : group.getValue()) {
        String when = occasions.get(type.name());
        assertThat(when).as("the Javadoc that says when %s occurs", type.name()).isNotNull();
        list.append("| `%s` | %s |\n".formatted(type.name(), when.replaceFirst("\\.$", "")));
      }
    }
    Path file = Path.of("docs/events.md");
    expect(file, fill(file, label -> list + "\n"));
  }

  @Test
  void theWebhooksListExactlyTheEventsThatCanBeSent() throws IOException {
    Set<String> heard = ((EventFunction) new World(1).handler("WebhookEvents")).subscriptions();
    List<EventType<?>> sent =
        Catalog.all().stream()
            .filter(type -> heard.contains(type.name()) && !type.name().endsWith(".restated"))
            .toList();
    Path file = Path.of("docs/openapi.yaml");
    String spec =
        fill(
            file,
            label ->
                sent.stream()
                    .filter(type -> type.format().type().getSimpleName().equals(label))
                    .map(type -> "- {$ref: schemas/events/" + type.name() + ".json}\n")
                    .collect(joining()));
    expect(file, spec);
    assertThat(spec)
        .as("a webhook for each kind of data that is sent")
        .contains(sent.stream().map(type -> "schemas/events/" + type.name() + ".json").toList());
  }

  private static Map<Class<?>, List<EventType<?>>> byData() {
    return Catalog.all().stream()
        .collect(groupingBy(type -> type.format().type(), LinkedHashMap::new, toList()));
  }

  /** The Javadoc of each event's constant, by the event's name. */
  private static Map<String, String> occasions() throws ReflectiveOperationException {
    Map<String, String> occasions = new HashMap<>();
    for (Field field : JAVADOC.constants()) {
      if (field.get(null) instanceof EventType<?> type) {
        occasions.put(type.name(), JAVADOC.of(field));
      }
    }
    return occasions;
  }

  /** The file with new text between each pair of markers, chosen by the first marker's label. */
  private static String fill(Path file, UnaryOperator<String> block) throws IOException {
    Matcher places =
        Pattern.compile("(?m)^(( *).*BEGIN \\./matricula generate ?(\\w*).*\\R)(?s:.*?)^(.*END\\b)")
            .matcher(Files.readString(file));
    assertThat(places.find()).as("%s has the markers BEGIN and END", file).isTrue();
    return places.replaceAll(
        place ->
            Matcher.quoteReplacement(
                place.group(1)
                    + block.apply(place.group(3)).indent(place.group(2).length())
                    + place.group(4)));
  }

  private static void expect(Path file, String text) throws IOException {
    if (GENERATE) {
      Files.writeString(file, text);
    }
    assertThat(file).as(STALE).hasContent(text);
  }
}
