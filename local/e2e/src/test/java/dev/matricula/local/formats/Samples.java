package dev.matricula.local.formats;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.matricula.contracts.Catalog;
import dev.matricula.contracts.enrollment.EnrollmentEvents;
import dev.matricula.local.simulation.Simulation;
import dev.matricula.local.world.World;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Write;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Writes the samples of a release into the folder that its argument names: from simulated
 * histories, each item, event and saga message that has a field not seen before. An old folder
 * never changes.
 */
final class Samples {
  static final Path FOLDER = Path.of("local/e2e/src/test/resources/stored");

  record StoredItem(Key key, String kind, int format, JsonElement doc) {}

  record SagaMessage(String to, JsonElement input) {}

  private final Set<String> seen = new HashSet<>();
  private final Map<String, List<String>> files = new TreeMap<>();

  public static void main(String[] args) throws IOException {
    Samples samples = new Samples();
    for (long seed = 1; seed <= 300 || !samples.hasEveryEvent(); seed++) {
      samples.collect(seed);
    }
    Path folder = Files.createDirectory(Files.createDirectories(FOLDER).resolve(args[0]));
    for (Map.Entry<String, List<String>> file : samples.files.entrySet()) {
      Files.write(folder.resolve(file.getKey() + ".jsonl"), file.getValue());
    }
  }

  /** Every path in a document that ends in a value, with the value if it is a constant's name. */
  static Stream<String> fields(String path, JsonElement json) {
    if (json instanceof JsonObject object && !object.isEmpty() && !path.endsWith("figures")) {
      return object.entrySet().stream()
          .flatMap(member -> fields(path + "." + member.getKey(), member.getValue()));
    } else if (json instanceof JsonArray array) {
      return array.asList().stream().flatMap(element -> fields(path + "[]", element));
    }
    return Stream.of(
        path.matches("[a-z_]+(\\.[a-z_\\[\\]]+)*\\.(status|topic|cause|type)")
                && !path.matches("(moment|event).*")
            ? path + "=" + json
            : path);
  }

  private boolean hasEveryEvent() {
    return Catalog.all().stream().allMatch(type -> seen.contains("@" + type.name() + ".type"));
  }

  private void collect(long seed) {
    World world = Simulation.of(null).watch(seed, fresh -> fresh.store().watch(this::keep));
    world.messaging().published().forEach(event -> add("events", "@" + event.type(), event));
    world
        .machines()
        .inputs()
        .forEach(
            (name, input) ->
                add(
                    "sagas",
                    "@",
                    new SagaMessage(
                        input.getAsJsonObject().has("task") ? "Timer" : "Saga", input)));
    world
        .machines()
        .commands()
        .forEach(
            command -> {
              JsonObject input = JsonParser.parseString(command.input()).getAsJsonObject();
              add("sagas", "@" + input.get("command"), new SagaMessage(command.function(), input));
            });
    world.messaging().published().stream()
        .filter(event -> event.is(EnrollmentEvents.SEAT_HELD))
        .limit(1)
        .forEach(
            event ->
                world
                    .messaging()
                    .send(
                        "MailQueue",
                        Json.write(Map.of("detail-type", event.type(), "detail", event))
                            .replace("\"version\":1", "\"version\":0")));
    world.pass(Duration.ofMinutes(1));
  }

  private void keep(List<Write> writes) {
    writes.stream()
        .map(Write::item)
        .filter(Objects::nonNull)
        .forEach(
            item ->
                add(
                    "items",
                    item.kind(),
                    new StoredItem(
                        item.key(),
                        item.kind(),
                        item.format(),
                        JsonParser.parseString(item.json()))));
  }

  private void add(String file, String subject, Object sample) {
    if (seen.addAll(fields(subject, Json.tree(sample)).toList())) {
      files.computeIfAbsent(file, unused -> new ArrayList<>()).add(Json.write(sample));
    }
  }
}
