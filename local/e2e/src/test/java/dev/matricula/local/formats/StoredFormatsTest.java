package dev.matricula.local.formats;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.matricula.contracts.Catalog;
import dev.matricula.local.stack.SamTemplate;
import dev.matricula.local.world.Wiring;
import dev.matricula.local.world.World;
import dev.matricula.shared.inbox.InboxEntry;
import dev.matricula.shared.json.Format;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.lambda.Context;
import dev.matricula.shared.lambda.LambdaFunction;
import dev.matricula.shared.outbox.EventType;
import dev.matricula.shared.outbox.Outbox;
import dev.matricula.shared.saga.TaskFunction;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.testkit.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.platform.commons.support.ReflectionSupport;

/** What any release has stored or sent must open whole in this one. */
class StoredFormatsTest {
  private static final List<LambdaFunction> FUNCTIONS =
      Wiring.TEMPLATE.functions().keySet().stream().map(new World(1)::handler).toList();

  static Stream<Kind<?>> kinds() {
    Stream<Kind<?>> declared =
        FUNCTIONS.stream()
            .map(function -> function.getClass().getEnclosingClass())
            .filter(Objects::nonNull)
            .distinct()
            .flatMap(type -> ((Context) ReflectionSupport.newInstance(type)).kinds().stream());
    return Stream.concat(Stream.of(Outbox.EVENT, InboxEntry.KIND), declared);
  }

  static Stream<Format<?>> events() {
    return Catalog.all().stream().map(EventType::format);
  }

  static Stream<Format<?>> commands() {
    return FUNCTIONS.stream()
        .filter(TaskFunction.class::isInstance)
        .flatMap(function -> ((TaskFunction) function).commands().stream())
        .distinct();
  }

  @ParameterizedTest
  @MethodSource("kinds")
  <T> void anItemOpensWholeAndUnderTheSameKey(Kind<T> kind) throws IOException {
    eachSampleOpensWhole(
        "items",
        kind.format(),
        (sample, value) -> assertThat(kind.key().apply(value)).isEqualTo(sample.key()));
  }

  @ParameterizedTest
  @MethodSource("events")
  void anEventOpensWhole(Format<?> format) throws IOException {
    eachSampleOpensWhole("events", format, (sample, value) -> {});
  }

  @ParameterizedTest
  @MethodSource("commands")
  void aCommandOpensWhole(Format<?> format) throws IOException {
    eachSampleOpensWhole("commands", format, (sample, value) -> {});
  }

  /** A name that is gone from the code may still be in a table, a queue or a running execution. */
  @Test
  void everySampleStillHasItsFormat() throws IOException {
    Map<String, Stream<Format<?>>> sorts =
        Map.of("items", kinds().map(Kind::format), "events", events(), "commands", commands());
    List<Path> expected = new ArrayList<>();
    sorts.forEach(
        (sort, formats) ->
            formats.forEach(
                format ->
                    IntStream.rangeClosed(1, format.version())
                        .forEach(
                            version -> expected.add(Sample.file(sort, format.name(), version)))));
    try (Stream<Path> files = Files.walk(Path.of("functions/samples"))) {
      assertThat(files.filter(file -> file.toString().endsWith(".jsonl")))
          .isNotEmpty()
          .isSubsetOf(expected);
    }
    assertThat(expected).as("two formats may not share a name").doesNotHaveDuplicates();
  }

  @Test
  void theSagaSendsTheNewestVersionOfEachCommand() {
    Pattern sent = Pattern.compile("\"command\": \"(\\w+)\"(?:, \"version\": (\\d+))?");
    assertThat(
            sent.matcher(SamTemplate.file("statemachines/enrollment.asl.json"))
                .results()
                .map(found -> found.group(1) + " " + found.group(2)))
        .isNotEmpty()
        .isSubsetOf(commands().map(each -> each.name() + " " + each.version()).toList());
  }

  private static <T> void eachSampleOpensWhole(
      String sort, Format<T> format, BiConsumer<Sample, T> more) throws IOException {
    for (int version = 1; version <= format.version(); version++) {
      Path file = Sample.file(sort, format.name(), version);
      assertThat(file)
          .as("a test of the context must store or send one; then run ./matricula generate")
          .isNotEmptyFile();
      for (Sample sample : Sample.read(file)) {
        T value = format.read(version, sample.doc());
        JsonObject upgraded = format.upgrade(version, sample.doc()).getAsJsonObject();
        if (sort.equals("commands")) {
          upgraded.remove("correlation_id");
        }
        assertWhole(file.toString(), upgraded, Json.tree(value));
        more.accept(sample, value);
      }
    }
  }

  /** Writing it again gives back every value that its upcasters left, and perhaps more. */
  private static void assertWhole(String path, JsonElement stored, JsonElement rewritten) {
    if (stored instanceof JsonObject object && rewritten instanceof JsonObject other) {
      object
          .asMap()
          .forEach((name, value) -> assertWhole(path + " " + name, value, other.get(name)));
    } else if (stored instanceof JsonArray array
        && rewritten instanceof JsonArray other
        && array.size() == other.size()) {
      IntStream.range(0, array.size()).forEach(i -> assertWhole(path, array.get(i), other.get(i)));
    } else {
      assertThat(rewritten).as(path).isEqualTo(stored);
    }
  }
}
