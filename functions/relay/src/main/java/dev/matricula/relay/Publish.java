package dev.matricula.relay;

import dev.matricula.shared.events.Event;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.value.Lists;
import dev.matricula.shared.work.Outbox;
import java.util.List;

/** Publishes events, then deletes those that went out. A crash in between only repeats them. */
final class Publish {
  private Publish() {}

  /** Returns the events that the bus accepted. */
  static List<Event> handle(Platform platform, List<Event> events) {
    List<Event> accepted =
        platform
            .inParallel(Lists.chunks(events, Bus.BATCH_LIMIT), Bus.of(platform)::publish)
            .stream()
            .flatMap(List::stream)
            .toList();
    if (!accepted.isEmpty()) {
      platform
          .store()
          .discard(
              platform.setting(Outbox.TABLE), accepted.stream().map(Outbox.EVENT.key()).toList());
    }
    return accepted;
  }
}
