package dev.matricula.shared.outbox;

import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.store.Write;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Events that have committed and are not yet on the bus. An event is written here in the
 * transaction that makes it true, and removed once the bus has it. One table serves every context.
 */
public record Outbox(Platform platform) {
  public static final Kind<Event> EVENT =
      Kind.of("event", Event.class, event -> new Key(event.eventId(), "event"));

  /**
   * The write that adds the event. It is for the same transaction as the change that it tells of.
   */
  public Write add(Event event) {
    return Write.put(table(), EVENT.item(event, 1));
  }

  /** A page of what is still here, after that event or from the start. */
  public List<Event> pending(@Nullable Event after, int limit) {
    Key start = after == null ? null : EVENT.key().apply(after);
    return platform.store().scan(table(), start, limit).stream().map(EVENT::read).toList();
  }

  /** Only for events that the bus has accepted. If this fails, they are sent again. */
  public void remove(List<Event> published) {
    if (!published.isEmpty()) {
      platform.store().discard(table(), published.stream().map(EVENT.key()).toList());
    }
  }

  private String table() {
    return platform.setting("OUTBOX_TABLE");
  }
}
