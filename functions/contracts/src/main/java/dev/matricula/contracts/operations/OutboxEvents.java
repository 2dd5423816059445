package dev.matricula.contracts.operations;

import dev.matricula.shared.outbox.EventFamily;
import dev.matricula.shared.outbox.EventType;

/** What the relay says of the outbox. */
public final class OutboxEvents {
  public static final EventFamily<OutboxLag> ALL = new EventFamily<>(OutboxLag.class);

  /**
   * Each minute, with the outbox's lag in {@code seconds}. It alone does not pass through the
   * outbox.
   */
  public static final EventType<OutboxLag> MEASURED = ALL.add("outbox.measured");

  private OutboxEvents() {}
}
