package dev.matricula.relay;

import dev.matricula.shared.events.Event;
import dev.matricula.shared.events.Events;
import dev.matricula.shared.events.OutboxLag;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.lambda.TaskFunction;
import dev.matricula.shared.platform.AwsPlatform;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.store.Item;
import dev.matricula.shared.work.Cause;
import dev.matricula.shared.work.Outbox;
import dev.matricula.shared.work.UnitOfWork;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** Publishes whatever the relay left behind, so that nothing depends on the stream. */
public final class OutboxSweep extends TaskFunction {
  /** Younger events are still the relay's. */
  private static final Duration GRACE = Duration.ofSeconds(5);

  private static final int PAGE = 200;

  public OutboxSweep() {
    this(new AwsPlatform());
  }

  public OutboxSweep(Platform platform) {
    super(platform);
    scheduled("sweep", this::sweep);
  }

  private void sweep(UnitOfWork unit) {
    String table = platform.setting(Outbox.TABLE);
    Instant now = platform.now();
    Instant oldest = now;
    List<Item> page = platform.store().scan(table, null, PAGE);
    while (!page.isEmpty()) {
      List<Event> left =
          page.stream()
              .map(Outbox.EVENT::read)
              .filter(event -> event.occurredAt().plus(GRACE).isBefore(now))
              .toList();
      for (Event event : left) {
        oldest = event.occurredAt().isBefore(oldest) ? event.occurredAt() : oldest;
      }
      Publish.handle(platform, left);
      page =
          unit.hasTimeFor(GRACE)
              ? platform.store().scan(table, page.get(page.size() - 1).key(), PAGE)
              : List.of();
    }
    report(unit, new OutboxLag(Duration.between(oldest, now).toSeconds()));
  }

  /** The measure goes straight to the bus: it must not wait in the outbox that it measures. */
  private void report(UnitOfWork unit, OutboxLag lag) {
    unit.log("INFO", "outbox_swept", Map.of("lag_seconds", lag.seconds()));
    Instant now = platform.now();
    Bus.of(platform)
        .publish(
            List.of(
                new Event(
                    Events.OUTBOX_MEASURED.name(),
                    Event.VERSION,
                    platform.newId(),
                    now,
                    "outbox",
                    now.toEpochMilli(),
                    unit.cause().correlationId(),
                    Cause.SYSTEM,
                    Json.tree(lag))));
  }
}
