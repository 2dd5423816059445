package dev.matricula.shared.work;

import dev.matricula.shared.events.Event;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;

/** Events that have committed and are not yet on the bus. One table serves every context. */
public final class Outbox {
  public static final String TABLE = "OUTBOX_TABLE";
  public static final Kind<Event> EVENT =
      Kind.of("event", Event.class, event -> new Key(event.eventId(), "event"));

  private Outbox() {}
}
