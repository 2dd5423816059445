package dev.matricula.shared.queue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.matricula.shared.json.Json;
import dev.matricula.shared.lambda.Context;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.outbox.EventFamily;
import dev.matricula.shared.outbox.EventType;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.testkit.ContextTest;
import dev.matricula.shared.testkit.Counter;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConsumerTest extends ContextTest {
  private static final EventType<Counter> LOOK =
      new EventFamily<>(Counter.class).add("counter.look");

  public static final class Counting implements Context {
    @Override
    public List<Kind<?>> kinds() {
      return List.of(Counter.KIND);
    }

    public static final class Events extends EventFunction {
      public Events(Platform platform) {
        super(platform);
        on(
            List.of(Counter.RAISED),
            (work, raised) -> Counter.raise(work, "heard-v" + raised.aggregateVersion()));
        onEachSubject(
            List.of(LOOK),
            Counter::id,
            (transactions, id) -> {
              platform.sleep(Duration.ofSeconds(id.equals("slow") ? 40 : 0));
              transactions.run(work -> Counter.raise(work, id));
            });
      }
    }
  }

  ConsumerTest() {
    super(new Counting());
  }

  private EventFunction consumer() {
    return functions(EventFunction.class).get(0);
  }

  private Delivery message(Object detail) {
    String id = platform.newId();
    return new Delivery("queue", id, id, 1, false, Json.write(Map.of("detail", detail)));
  }

  private Delivery look(String id) {
    return message(event(LOOK, 1, new Counter(id, 0)));
  }

  private Event ofVersion(int version) {
    return new Event(
        "counter.raised",
        version,
        "e",
        platform.now(),
        "a",
        1,
        "c",
        "system",
        Json.tree(new Counter("a", 1)));
  }

  @Test
  void aSubscriptionIsBehindTheInbox() {
    Event first = heard(Counter.RAISED, 3, new Counter("a", 1));
    given(first).when(() -> heard(first)).then();
    assertThat(platform.all(Counter.KIND)).containsExactly(new Counter("heard-v3", 1));
  }

  @Test
  void whatAnEventCausesCarriesItsCorrelationId() {
    heard(ofVersion(1));
    assertThat(platform.published).map(Event::correlationId).containsExactly("c");
    assertThat(platform.logs).map(line -> line.get("event_id")).containsExactly("e");
  }

  @Test
  void oneRunServesABatchsEventsAboutASubject() {
    deliver(consumer(), look("a"), look("b"), look("a"));
    assertThat(platform.all(Counter.KIND))
        .containsExactly(new Counter("a", 1), new Counter("b", 1));
  }

  @ParameterizedTest
  @CsvSource({"1, PT1S", "2, PT3S", "7, PT12M9S", "30, PT1H"})
  void anEventOfALaterVersionWaitsLongerEachTimeForALaterBuild(int attempt, Duration wait) {
    assertThat(deliver(consumer(), ofVersion(2), "m", attempt)).isFalse();
    assertThat(retries).containsExactly(wait);
    assertThat(platform.items()).isEmpty();
  }

  @Test
  void anEventOfAnUnknownTypeWaitsToo() {
    deliver(
        consumer(),
        message(
            event(new EventFamily<>(Counter.class).add("counter.new"), 1, new Counter("a", 1))));
    assertThat(retries).containsExactly(Duration.ofSeconds(1));
  }

  @Test
  void aMessageThatIsNoEventComesBackAtOnceAndHoldsUpNoOther() {
    assertThat(deliver(consumer(), message("junk"), look("a"))).isFalse();
    assertThat(retries).containsExactly(Duration.ZERO);
    assertThat(platform.all(Counter.KIND)).hasSize(1);
    assertThat(platform.logs).map(line -> line.get("message")).contains("message_failed");
  }

  @Test
  void whatABatchHasNoTimeForIsHandedBack() {
    deliver(consumer(), look("slow"), look("a"));
    assertThat(retries).hasSize(1);
    assertThat(platform.all(Counter.KIND)).map(Counter::id).containsExactly("slow");
  }

  @Test
  void twoSubscriptionsToOneTypeAreAMistake() {
    assertThatThrownBy(() -> consumer().on(List.of(LOOK), (work, message) -> {}))
        .hasMessageContaining("counter.look");
  }
}
