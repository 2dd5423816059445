package dev.matricula.relay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.operations.OutboxEvents;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.outbox.Outbox;
import dev.matricula.shared.testkit.Counter;
import dev.matricula.shared.testkit.TestPlatform;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RelayTest {
  private final TestPlatform platform = new TestPlatform();
  private final List<List<Event>> batches = new ArrayList<>();
  private final List<Event> onTheBus = new ArrayList<>();
  private Predicate<Event> accepted = event -> true;

  RelayTest() {
    platform.provide(
        Bus.class,
        events -> {
          batches.add(events);
          List<Event> taken = events.stream().filter(accepted).toList();
          onTheBus.addAll(taken);
          return taken;
        });
  }

  private List<Event> committed(int count) {
    IntStream.range(0, count)
        .forEach(n -> platform.transactions().run(work -> Counter.raise(work, "n" + n)));
    return platform.published;
  }

  private String stream(String change, List<Event> events) {
    List<?> records =
        events.stream()
            .map(
                event ->
                    Map.of(
                        "eventName",
                        change,
                        "dynamodb",
                        Map.of(
                            "SequenceNumber",
                            "seq-" + event.aggregateId(),
                            "NewImage",
                            Map.of("doc", Map.of("S", Json.write(event))))))
            .toList();
    return new Relay(platform)
        .invoke(Json.write(Map.of("Records", records)), "request", Duration.ofSeconds(30));
  }

  private void sweep(Duration timeLeft) {
    new OutboxSweep(platform).invoke("{\"command\": \"sweep\"}", "request", timeLeft);
  }

  private List<Event> pending() {
    return new Outbox(platform).pending(null, 1000);
  }

  @Test
  void insertsGoOutInBatchesOfTenAndLeaveTheOutbox() {
    assertThat(stream("INSERT", committed(12))).doesNotContain("seq-");
    assertThat(batches).map(List::size).containsExactly(10, 2);
    assertThat(pending()).isEmpty();
  }

  @Test
  void anEntryThatTheBusRejectsStaysAndIsReported() {
    accepted = event -> !event.aggregateId().equals("n1");
    assertThat(stream("INSERT", committed(3))).containsOnlyOnce("seq-").contains("seq-n1");
    assertThat(pending()).map(Event::aggregateId).containsExactly("n1");
    assertThat(platform.logs.get(0)).containsEntry("accepted", 2).containsEntry("rejected", 1);
  }

  @Test
  void theRelaysOwnDeletesPublishNothing() {
    stream("REMOVE", committed(1));
    assertThat(onTheBus).isEmpty();
  }

  @Test
  void theSweepPublishesAllThatTheStreamLostAndMeasuresTheOldest() {
    committed(250);
    platform.sleep(Duration.ofSeconds(30));
    committed(1);
    platform.sleep(Duration.ofSeconds(60));
    sweep(Duration.ofSeconds(55));
    assertThat(pending()).isEmpty();
    assertThat(onTheBus).hasSize(252);
    assertThat(OutboxEvents.MEASURED.read(onTheBus.get(251)).seconds()).isEqualTo(90);
    assertThat(platform.logs.get(1)).containsEntry("lag_seconds", 90L);
  }

  @Test
  void theSweepLeavesYoungEventsToTheRelay() {
    committed(1);
    sweep(Duration.ofSeconds(55));
    assertThat(pending()).hasSize(1);
  }

  @Test
  void aSweepThatIsShortOfTimeLeavesTheRestToTheNext() {
    committed(250);
    platform.sleep(Duration.ofMinutes(1));
    sweep(Duration.ofSeconds(3));
    assertThat(pending()).hasSize(50);
  }
}
