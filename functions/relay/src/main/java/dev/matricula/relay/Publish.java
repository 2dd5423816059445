package dev.matricula.relay;

import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.outbox.Outbox;
import dev.matricula.shared.platform.Platform;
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
    new Outbox(platform).remove(accepted);
    return accepted;
  }
}
