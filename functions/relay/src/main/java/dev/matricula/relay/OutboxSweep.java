package dev.matricula.relay;

import dev.matricula.contracts.operations.OutboxEvents;
import dev.matricula.contracts.operations.OutboxLag;
import dev.matricula.shared.kernel.Times;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.outbox.Outbox;
import dev.matricula.shared.platform.AwsPlatform;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.saga.TaskFunction;
import dev.matricula.shared.unitofwork.Transactions;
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

  private void sweep(Transactions transactions) {
    Outbox outbox = new Outbox(platform);
    Instant now = platform.now();
    Instant oldest = now;
    List<Event> page = outbox.pending(null, PAGE);
    while (!page.isEmpty()) {
      List<Event> left =
          page.stream().filter(event -> event.occurredAt().plus(GRACE).isBefore(now)).toList();

      for (Event event : left) {
        oldest = Times.earlier(event.occurredAt(), oldest);
      }
      Publish.handle(platform, left);
      Event last = page.get(page.size() - 1);
      page = transactions.hasTimeFor(GRACE) ? outbox.pending(last, PAGE) : List.of();
    }
    report(transactions, new OutboxLag(Duration.between(oldest, now).toSeconds()));
  }

  /** The measure goes straight to the bus: it must not wait in the outbox that it measures. */
  private void report(Transactions transactions, OutboxLag lag) {
    transactions.log("INFO", "outbox_swept", Map.of("lag_seconds", lag.seconds()));
    Instant now = platform.now();
    Event measure =
        OutboxEvents.MEASURED.event(
            platform.newId(), now, transactions.cause(), "outbox", now.toEpochMilli(), lag);
    Bus.of(platform).publish(List.of(measure));
  }
}
