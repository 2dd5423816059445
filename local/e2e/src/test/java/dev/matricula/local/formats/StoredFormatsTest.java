package dev.matricula.local.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.matricula.contracts.Catalog;
import dev.matricula.local.stack.SamTemplate;
import dev.matricula.local.world.World;
import dev.matricula.reporting.projections.Capacity;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.outbox.EventType;
import dev.matricula.shared.saga.Workflows;
import dev.matricula.shared.store.Item;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What any release has stored must open whole in this one. */
class StoredFormatsTest {
  private static final Map<String, List<String>> MOVED =
      Map.of("mailbox", List.of("paid", "letters"), "certificate", List.of("name", "status"));

  private static <T> List<T> samples(String file, Class<T> type) throws IOException {
    try (Stream<Path> formats = Files.list(Samples.FOLDER)) {
      return formats
          .flatMap(folder -> SamTemplate.file(folder + "/" + file + ".jsonl").lines())
          .map(line -> Json.read(line, type))
          .toList();
    }
  }

  /** Writing it again gives back every value that was stored, and perhaps more. */
  private static void assertWhole(JsonElement stored, JsonElement rewritten) {
    if (stored instanceof JsonObject object && rewritten instanceof JsonObject other) {
      object.asMap().forEach((name, value) -> assertWhole(value, other.get(name)));
    } else if (stored instanceof JsonArray array
        && rewritten instanceof JsonArray other
        && array.size() == other.size()) {
      IntStream.range(0, array.size()).forEach(i -> assertWhole(array.get(i), other.get(i)));
    } else {
      assertThat(rewritten).isEqualTo(stored);
    }
  }

  private static <T> Item reopen(Kind<T> kind, Samples.StoredItem sample) {
    return kind.item(
        kind.read(
            new Item(
                sample.key(),
                sample.kind(),
                sample.format(),
                1,
                sample.doc().toString(),
                null,
                null)),
        1);
  }

  @Test
  void everyKindOfItemOpensWholeAndUnderTheSameKey() throws IOException {
    Map<String, Kind<?>> kinds =
        Contexts.ALL.stream().collect(Collectors.toMap(Kind::name, kind -> kind));
    List<Samples.StoredItem> samples = samples("items", Samples.StoredItem.class);
    assertThat(samples.stream().map(Samples.StoredItem::kind).distinct())
        .containsExactlyInAnyOrderElementsOf(kinds.keySet());
    for (Samples.StoredItem sample : samples) {
      Item reopened = reopen(kinds.get(sample.kind()), sample);
      assertThat(reopened.key()).isEqualTo(sample.key());
      // What an upcaster moves is followed in UpgradeTest.
      JsonObject kept = sample.doc().getAsJsonObject();
      if (sample.format() < reopened.format()) {
        MOVED.getOrDefault(sample.kind(), List.of()).forEach(kept::remove);
      }
      assertWhole(kept, JsonParser.parseString(reopened.json()));
    }
  }

  @Test
  void everyTypeOfEventOpensWhole() throws IOException {
    Map<String, EventType<?>> types =
        Catalog.all().stream().collect(Collectors.toMap(EventType::name, type -> type));
    List<Event> samples = samples("events", Event.class);
    assertThat(samples.stream().map(Event::type).distinct())
        .containsExactlyInAnyOrderElementsOf(types.keySet());
    samples.forEach(
        event -> assertWhole(event.data(), Json.tree(types.get(event.type()).read(event))));
  }

  /** A running execution keeps its old input and its old definition, and so sends old commands. */
  @Test
  void whatARunningExecutionHoldsOrSendsIsUnderstood() throws IOException {
    List<Samples.SagaMessage> samples = samples("sagas", Samples.SagaMessage.class);
    assertThat(samples.stream().map(Samples.SagaMessage::to).distinct())
        .containsExactlyInAnyOrder("Saga", "Timer", "EnrollmentTasks", "PaymentsTasks");
    for (Samples.SagaMessage sample : samples) {
      if (sample.to().endsWith("Tasks")) {
        World world = new World(1);
        world
            .scheduler()
            .after(Duration.ofDays(30), () -> world.invoke(sample.to(), sample.input().toString()));
        world.pass(Duration.ofDays(31));
        assertThat(world.logs())
            .isNotEmpty()
            .filteredOn(line -> line.containsKey("error"))
            .allSatisfy(
                line -> assertThat(line.get("error").toString()).contains("There is no such"));
      } else {
        Class<?> type =
            sample.to().equals("Saga") ? Workflows.SagaInput.class : Workflows.TimerInput.class;
        assertWhole(sample.input(), Json.tree(Json.read(sample.input(), type)));
      }
    }
  }

  @Test
  void anItemOfALaterFormatIsRefusedAndNotMisread() {
    Item later =
        new Item(
            new Key("a", "b"),
            Capacity.KIND.name(),
            Capacity.KIND.format() + 1,
            1,
            "{\"cohort_id\":\"c\",\"revision\":1,\"seats\":1}",
            null,
            null);
    assertThatThrownBy(() -> Capacity.KIND.read(later)).hasMessageContaining("format 2");
  }
}
