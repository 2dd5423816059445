package dev.matricula.shared.inbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.matricula.shared.kernel.Unavailable;
import dev.matricula.shared.store.Item;
import dev.matricula.shared.testkit.Counter;
import dev.matricula.shared.testkit.TestPlatform;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class InboxTest {
  private final TestPlatform platform = new TestPlatform();

  private void deliver(String eventId) {
    Inbox.once(platform.transactions(), eventId, work -> Counter.raise(work, "total"));
  }

  private int total() {
    return platform.transactions().call(work -> Counter.read(work, "total"));
  }

  @Test
  void aMessageThatComesTwiceCountsOnce() {
    deliver("event-1");
    deliver("event-1");
    deliver("event-2");
    assertThat(total()).isEqualTo(2);
    assertThat(platform.published).hasSize(2);
    assertThat(platform.logs).map(line -> line.get("message")).containsExactly("duplicate");
  }

  @Test
  void ofTwoCopiesThatRaceOneCounts() {
    Inbox.once(
        platform.transactions(),
        "event-1",
        work -> {
          Counter.raise(work, "total");
          deliver("event-1");
        });
    assertThat(total()).isEqualTo(1);
  }

  @Test
  void aMessageThatFailedIsNotTakenForHandled() {
    assertThatThrownBy(
            () ->
                Inbox.once(
                    platform.transactions(),
                    "event-1",
                    work -> {
                      Counter.raise(work, "total");
                      throw new Unavailable("crash");
                    }))
        .isInstanceOf(Unavailable.class);
    deliver("event-1");
    assertThat(total()).isEqualTo(1);
  }

  @Test
  void aRaceWithAnotherMessageIsNoDuplicate() {
    Inbox.once(
        platform.transactions(),
        "event-1",
        work -> {
          Counter.raise(work, "total");
          if (work.firstAttempt()) {
            deliver("event-2");
          }
        });
    assertThat(total()).isEqualTo(2);
  }

  @Test
  void aMessageThatChangesNothingCostsNoWrite() {
    Inbox.once(platform.transactions(), "event-1", work -> Counter.read(work, "total"));
    assertThat(platform.items()).isEmpty();
  }

  @Test
  void anEntryOutlivesAnyRetry() {
    deliver("event-1");
    assertThat(platform.items())
        .filteredOn(item -> item.key().equals(InboxEntry.key("event-1")))
        .map(Item::expiresAt)
        .containsExactly(TestPlatform.START.plus(Duration.ofDays(400)));
  }

  @Test
  void anEffectOutsideTheStoreIsLookedUpFirst() {
    platform.transactions().run(work -> Inbox.record(work, "event-1#lms"));
    List<String> left =
        platform
            .transactions()
            .call(work -> Inbox.unhandled(work, List.of("lms", "crm"), name -> "event-1#" + name));
    assertThat(left).containsExactly("crm");
  }
}
