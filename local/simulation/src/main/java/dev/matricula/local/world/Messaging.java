package dev.matricula.local.world;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.matricula.relay.Bus;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.outbox.Outbox;
import dev.matricula.shared.platform.Queues;
import dev.matricula.shared.store.Write;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The outbox's stream, the bus and the queues: at least once, in no order. */
public final class Messaging {
  private static final Duration HOP = Duration.ofMillis(100);

  private static final class Message {
    final String id;
    final String body;
    final boolean redriven;
    int receives;
    @Nullable Duration retryIn;

    Message(String id, String body, boolean redriven) {
      this.id = id;
      this.body = body;
      this.redriven = redriven;
    }
  }

  private final World world;
  private final Map<String, List<Message>> visible = new HashMap<>();
  private final Map<String, Message> unacknowledged = new HashMap<>();
  private final List<Event> published = new ArrayList<>();
  private final Map<String, Integer> redeliveries = new HashMap<>();
  private int ids;
  private int streaming;

  Messaging(World world) {
    this.world = world;
  }

  /** Every event that the bus has accepted, repeats included. */
  public List<Event> published() {
    return published;
  }

  /** How often a message has come to that queue's function again. */
  public int redeliveries(String queue) {
    return redeliveries.getOrDefault(queue, 0);
  }

  public boolean isIdle() {
    return unacknowledged.isEmpty() && streaming == 0;
  }

  /** Puts a body on a queue as it is, as a faulty producer might. */
  public void send(String queue, String body) {
    enqueue(requireNonNull(Wiring.TEMPLATE.queues().get(queue)), body, false);
  }

  public void publish(Event event) {
    published.add(event);
    String body = Json.write(Map.of("detail-type", event.type(), "detail", event));
    for (Wiring.Queue queue : Wiring.TEMPLATE.queues().values()) {
      boolean enabled =
          queue.needs() == null || !world.parameters().getOrDefault(queue.needs(), "").isEmpty();
      if (enabled && queue.hears().contains(event.type())) {
        do {
          enqueue(queue, body, false);
        } while (world.strikes(Fault.MESSAGE_DUPLICATED));
      }
    }
  }

  Bus bus(Calls calls) {
    return events ->
        calls.outside(
            () -> "the bus gets " + events.stream().map(Event::type).toList(),
            () -> {
              List<Event> accepted =
                  events.stream().filter(event -> !world.strikes(Fault.BUS_REJECTS_ENTRY)).toList();
              accepted.forEach(this::publish);
              return accepted;
            });
  }

  Queues queues(Calls calls) {
    return new Queues() {
      @Override
      public void retryIn(String queue, String receipt, Duration delay) {
        calls.send(
            () -> "message " + receipt + " is put off",
            () -> requireNonNull(unacknowledged.get(receipt)).retryIn = delay);
      }

      @Override
      public void redrive(String arn, String body) {
        Wiring.Queue queue =
            Wiring.TEMPLATE.queues().values().stream()
                .filter(each -> each.arn().equals(arn))
                .findFirst()
                .orElseThrow();
        calls.send(() -> "a dead letter goes back to " + arn, () -> enqueue(queue, body, true));
      }
    };
  }

  /** A batch that fails is not sent again, which leaves it to the sweep, the harder case. */
  void stream(List<Write> writes) {
    List<Object> records = new ArrayList<>();
    for (Write write : writes) {
      if (write.item() != null
          && write.item().kind().equals(Outbox.EVENT.name())
          && !world.strikes(Fault.STREAM_RECORD_LOST)) {
        Object image = Map.of("doc", Map.of("S", write.item().json()));
        Object change = Map.of("SequenceNumber", "" + ++ids, "NewImage", image);
        records.add(Map.of("eventName", "INSERT", "dynamodb", change));
      }
    }
    if (!records.isEmpty()) {
      streaming++;
      world.after(delay(), () -> relay(records));
    }
  }

  private void relay(List<Object> records) {
    for (Wiring.Lambda function : Wiring.TEMPLATE.functions().values()) {
      if (function.readsOutbox()) {
        world.invoke(function.id(), Json.write(Map.of("Records", records)));
      }
    }
    streaming--;
  }

  private void enqueue(Wiring.Queue queue, String body, boolean redriven) {
    Message message = new Message("m" + ++ids, body, redriven);
    unacknowledged.put(message.id, message);
    appear(queue, message, delay());
  }

  private void appear(Wiring.Queue queue, Message message, Duration delay) {
    world.after(
        delay,
        () -> {
          visible.computeIfAbsent(queue.id(), unused -> new ArrayList<>()).add(message);
          world.within(HOP, () -> poll(queue));
        });
  }

  private void poll(Wiring.Queue queue) {
    List<Message> waiting = requireNonNull(visible.get(queue.id()));
    List<Message> batch = new ArrayList<>();
    while (batch.size() < queue.batchSize() && !waiting.isEmpty()) {
      batch.add(waiting.remove(world.random().nextInt(waiting.size())));
    }
    if (batch.isEmpty()) {
      return;
    }
    List<?> records = batch.stream().map(message -> receive(queue, message)).toList();
    Optional<String> reply = world.invoke(queue.function(), Json.write(Map.of("Records", records)));
    for (Message message : batch) {
      if (reply.filter(failures -> !failures.contains('"' + message.id + '"')).isPresent()) {
        unacknowledged.remove(message.id);
      } else {
        // SQS moves a message to the dead letters only when it would have come again.
        Wiring.Queue next =
            message.receives < queue.maxReceives()
                ? queue
                : requireNonNull(Wiring.TEMPLATE.queues().get(queue.deadLetters()));
        appear(next, message, requireNonNullElse(message.retryIn, queue.visibility()));
      }
    }
  }

  private Map<String, Object> receive(Wiring.Queue queue, Message message) {
    if (message.receives > 0) {
      redeliveries.merge(queue.id(), 1, Integer::sum);
    }
    message.retryIn = null;
    return Map.ofEntries(
        Map.entry("eventSourceARN", queue.arn()),
        Map.entry("messageId", message.id),
        Map.entry("receiptHandle", message.id),
        Map.entry("body", message.body),
        Map.entry("attributes", Map.of("ApproximateReceiveCount", ++message.receives)),
        Map.entry(
            "messageAttributes", message.redriven ? Map.of(Queues.REDRIVEN, Map.of()) : Map.of()));
  }

  /** How long a message is on its way. */
  Duration delay() {
    return world.upTo(world.strikes(Fault.MESSAGE_DELAYED) ? Duration.ofMinutes(3) : HOP);
  }
}
