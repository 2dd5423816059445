package dev.matricula.relay;

import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.platform.Platform;
import java.util.List;

/** The event bus. */
public interface Bus {
  int BATCH_LIMIT = 10;

  /** Sends at most {@link #BATCH_LIMIT} events, and returns those that the bus accepted. */
  List<Event> publish(List<Event> events);

  static Bus of(Platform platform) {
    return platform.connect(Bus.class, aws -> new EventBridgeBus(aws, platform.setting("BUS")));
  }
}
