package dev.matricula.shared.outbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.matricula.shared.kernel.Cause;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.store.Write;
import dev.matricula.shared.testkit.Counter;
import dev.matricula.shared.testkit.TestPlatform;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class OutboxTest {
  private final TestPlatform platform = new TestPlatform();
  private final Outbox outbox = new Outbox(platform);

  @Test
  void anEventCommitsWithItsChange() {
    List<List<Write>> commits = new ArrayList<>();
    platform.memory.watch(commits::add);
    platform.transactions().run(work -> Counter.raise(work, "a"));
    assertThat(commits)
        .singleElement()
        .satisfies(
            writes ->
                assertThat(writes).map(Write::table).containsExactly(TestPlatform.TABLE, "outbox"));
    assertThat(outbox.pending(null, 9))
        .map(Counter.RAISED::read)
        .containsExactly(new Counter("a", 1));
  }

  @Test
  void noEventTellsOfAChangeThatWasRefused() {
    assertThatThrownBy(
            () ->
                platform
                    .transactions()
                    .run(
                        work -> {
                          Counter.raise(work, "a");
                          throw Refusal.conflict("no", "No.");
                        }))
        .isInstanceOf(Refusal.class);
    assertThat(outbox.pending(null, 9)).isEmpty();
    assertThat(platform.items()).isEmpty();
  }

  @Test
  void anEventStaysUntilItIsRemoved() {
    List.of("a", "b", "c")
        .forEach(id -> platform.transactions().run(work -> Counter.raise(work, id)));
    List<Event> first = outbox.pending(null, 2);
    List<Event> rest = outbox.pending(first.get(1), 2);
    outbox.remove(first);
    assertThat(outbox.pending(null, 9)).hasSize(1).isEqualTo(rest);
  }

  @Test
  void eachTypeOfAFamilyHasItsOwnVersion() {
    EventFamily<Counter> family = new EventFamily<>(Counter.class);
    EventType<Counter> first = family.add("counter.made");
    EventType<Counter> second =
        family.add("counter.raised", List.of(data -> data.addProperty("count", 9)));
    Event old =
        Counter.RAISED.event(
            "e", Instant.EPOCH, new Cause("c", "system"), "a", 1, new Counter("a", 1));
    assertThat(family.types()).map(type -> type.format().version()).containsExactly(1, 2);
    assertThat(List.of(old.is(first), old.is(second))).containsExactly(false, true);
    assertThat(second.read(old)).isEqualTo(new Counter("a", 9));
  }
}
