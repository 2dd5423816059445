package dev.matricula.shared.lambda;

import dev.matricula.shared.events.Event;
import dev.matricula.shared.events.EventType;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.value.Refusal;
import dev.matricula.shared.work.Cause;
import dev.matricula.shared.work.UnitOfWork;
import dev.matricula.shared.work.Work;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** A consumer: a table of the events that it hears, and what it does about each. */
public abstract class EventFunction extends QueueFunction {
  /** One event as it arrived. */
  public record Message<T>(Event event, T data, Delivery delivery) {}

  private interface Reaction {
    void react(UnitOfWork unit, Event event, Delivery delivery);
  }

  private final Map<String, Reaction> reactions = new TreeMap<>();

  protected EventFunction(Platform platform) {
    super(platform);
  }

  /** Reacts in one transaction, behind the inbox. */
  protected final <T> void on(List<EventType<T>> types, BiConsumer<Work, Message<T>> useCase) {
    onEachDelivery(
        types,
        (unit, message) -> unit.once(message.event(), work -> useCase.accept(work, message)));
  }

  /** For reactions that call the outside. They run for repeats too, and must be safe for it. */
  protected final <T> void onEachDelivery(
      List<EventType<T>> types, BiConsumer<UnitOfWork, Message<T>> useCase) {
    for (EventType<T> type : types) {
      Reaction reaction =
          (unit, event, delivery) ->
              useCase.accept(unit, new Message<>(event, type.read(event), delivery));
      if (reactions.put(type.name(), reaction) != null) {
        throw new IllegalStateException("Two reactions to " + type.name());
      }
    }
  }

  public final Set<String> subscriptions() {
    return Collections.unmodifiableSet(reactions.keySet());
  }

  @Override
  protected final void receive(UnitOfWork batch, Delivery delivery) {
    Event event = delivery.event();
    UnitOfWork unit = batch.causedBy(new Cause(event.correlationId(), Cause.SYSTEM));
    Map<String, Object> fields =
        new TreeMap<>(
            Map.of(
                "type",
                event.type(),
                "event_id",
                event.eventId(),
                "message_id",
                delivery.messageId()));
    unit.log("INFO", "event", fields);
    Reaction reaction = reactions.get(event.type());
    if (reaction == null) {
      throw Refusal.invalid("type", "is not one that this consumer knows");
    }
    reaction.react(unit, event, delivery);
  }
}
