package dev.matricula.shared.queue;

import dev.matricula.shared.inbox.Inbox;
import dev.matricula.shared.kernel.Cause;
import dev.matricula.shared.kernel.Unavailable;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.outbox.EventType;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.unitofwork.Transactions;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A consumer: a table of the events that it hears, and what it does about each. */
public abstract class EventFunction extends QueueFunction {
  /** One event as it arrived. */
  public record Message<T>(Event event, T data, Delivery delivery) {
    public long aggregateVersion() {
      return event.aggregateVersion();
    }
  }

  private record Subscription<T>(
      EventType<T> type,
      @Nullable Function<T, ?> subject,
      BiConsumer<Transactions, Message<T>> useCase) {
    void react(Transactions transactions, Event event, Delivery delivery, Set<Object> done) {
      T data = type.read(event);
      Object about = subject == null ? delivery.messageId() : subject.apply(data);
      if (!done.contains(about)) {
        useCase.accept(transactions, new Message<>(event, data, delivery));
        done.add(about);
      }
    }
  }

  private final Map<String, Subscription<?>> table = new TreeMap<>();

  protected EventFunction(Platform platform) {
    super(platform);
  }

  /** Reacts in one transaction, behind the inbox. */
  protected final <T> void on(
      List<EventType<T>> types, BiConsumer<UnitOfWork, Message<T>> useCase) {
    onEachDelivery(
        types,
        (transactions, message) ->
            Inbox.once(
                transactions, message.event().eventId(), work -> useCase.accept(work, message)));
  }

  /** For reactions that call the outside. They run for repeats too, and must be safe for it. */
  protected final <T> void onEachDelivery(
      List<EventType<T>> types, BiConsumer<Transactions, Message<T>> useCase) {
    types.forEach(type -> add(new Subscription<>(type, null, useCase)));
  }

  /**
   * For reactions that only look at the state: one run serves all of a batch's events about a
   * subject.
   */
  protected final <T, S> void onEachSubject(
      List<EventType<T>> types, Function<T, S> subject, BiConsumer<Transactions, S> useCase) {
    BiConsumer<Transactions, Message<T>> reaction =
        (transactions, message) -> useCase.accept(transactions, subject.apply(message.data()));
    types.forEach(type -> add(new Subscription<>(type, subject, reaction)));
  }

  public final Set<String> subscriptions() {
    return Collections.unmodifiableSet(table.keySet());
  }

  @Override
  protected final void receive(Transactions batch, Delivery delivery, Set<Object> done) {
    Event event = delivery.event();
    Transactions transactions = batch.causedBy(new Cause(event.correlationId(), Cause.SYSTEM));
    Map<String, ?> fields =
        Map.of(
            "type", event.type(), "event_id", event.eventId(), "message_id", delivery.messageId());
    transactions.log("INFO", "event", new TreeMap<>(fields));
    Subscription<?> subscription = table.get(event.type());
    if (subscription == null) {
      // During a deployment, a rule may be newer than its function.
      throw new Unavailable("This build has no subscription to the event's type");
    }
    subscription.react(transactions, event, delivery, done);
  }

  private void add(Subscription<?> subscription) {
    if (table.put(subscription.type().name(), subscription) != null) {
      throw new IllegalStateException("Two subscriptions to " + subscription.type().name());
    }
  }
}
