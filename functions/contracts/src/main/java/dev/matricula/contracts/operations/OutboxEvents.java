package dev.matricula.contracts.operations;

import dev.matricula.shared.outbox.EventFamily;
import dev.matricula.shared.outbox.EventType;

/** What the relay says of the outbox. */
public final class OutboxEvents {
  public static final EventFamily<OutboxLag> ALL = new EventFamily<>(OutboxLag.class);

  public static final EventType<OutboxLag> MEASURED = ALL.add("outbox.measured");

  private OutboxEvents() {}
}
