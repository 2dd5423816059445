package dev.matricula.shared.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.matricula.shared.auth.Caller;
import dev.matricula.shared.auth.Identity;
import dev.matricula.shared.http.HttpFunction;
import dev.matricula.shared.inbox.InboxEntry;
import dev.matricula.shared.json.Format;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Cause;
import dev.matricula.shared.kernel.EmailAddress;
import dev.matricula.shared.lambda.Context;
import dev.matricula.shared.lambda.LambdaFunction;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.outbox.EventType;
import dev.matricula.shared.outbox.Outbox;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.platform.Queues;
import dev.matricula.shared.queue.Delivery;
import dev.matricula.shared.queue.EventFunction;
import dev.matricula.shared.queue.QueueFunction;
import dev.matricula.shared.saga.TaskFunction;
import dev.matricula.shared.store.Item;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.store.Write;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Tests one context alone, through what it declares: its routes, subscriptions and commands.
 *
 * <pre>{@code
 * given(heard(CONFIRMED, 1, enrollment("confirmed")))
 *     .when(() -> staff().post("/enrollments/enr_1/completion"))
 *     .then(COURSE_COMPLETED);
 * }</pre>
 */
@SuppressWarnings("this-escape") // the watcher runs only once a test stores something
public abstract class ContextTest {
  protected final TestPlatform platform = new TestPlatform();

  /** The bodies that have been sent back to a queue. */
  protected final List<String> redriven = new ArrayList<>();

  /** When each message that failed is to come again. */
  protected final List<Duration> retries = new ArrayList<>();

  private final Context context;
  private List<LambdaFunction> functions;
  private int settled;

  protected ContextTest(Context context) {
    this.context = context;
    platform.provide(Identity.class, token -> Json.read(token, Caller.class));
    platform.provide(
        Queues.class,
        new Queues() {
          @Override
          public void retryIn(String queue, String receipt, Duration delay) {
            retries.add(delay);
          }

          @Override
          public void redrive(String queue, String body) {
            redriven.add(body);
          }
        });
    platform.memory.watch(this::sample);
  }

  /** What has happened before the step under test. */
  public final class Given {

    /** A step returns its answer, or anything else if it has none. */
    public Outcome when(Supplier<?> step) {
      int before = platform.published.size();
      Object result = step.get();
      return new Outcome(
          result instanceof Answer answer ? answer : null,
          List.copyOf(platform.published.subList(before, platform.published.size())));
    }
  }

  /** What the step answered, if it called a route or a command, and what it published. */
  public record Outcome(Answer answer, List<Event> events) {
    /** It was not refused, and published exactly these, in this order. */
    public Outcome then(EventType<?>... types) {
      assertThat(answer == null || answer.status() < 400).as("%s", answer).isTrue();
      assertThat(events).map(Event::type).isEqualTo(Stream.of(types).map(EventType::name).toList());
      return this;
    }

    public Outcome thenRefused(String code) {
      assertThat(answer.text("code")).as(answer.body()).isEqualTo(code);
      assertThat(events).isEmpty();
      return this;
    }

    /** The data of the first event of that type. */
    public <T> T data(EventType<T> type) {
      return type.read(events.stream().filter(event -> event.is(type)).findFirst().orElseThrow());
    }
  }

  /** Java has run the steps by now, from left to right. None may have been refused. */
  protected final Given given(Object... steps) {
    assertThat(
            Stream.of(steps)
                .filter(step -> step instanceof Answer answer && answer.status() >= 400))
        .isEmpty();
    return new Given();
  }

  protected final Visitor anyone() {
    return new Visitor(functions(HttpFunction.class), Map.of());
  }

  protected final Visitor signedIn(Caller caller) {
    return anyone().with("Authorization", "Bearer " + Json.write(caller));
  }

  /** Has the verified address id@example.com, and the name "Student id". */
  protected final Visitor student(String id) {
    return signedIn(
        new Caller(
            id, new EmailAddress(id + "@example.com"), true, "Student " + id, null, List.of()));
  }

  protected final Visitor staff() {
    return signedIn(
        new Caller(
            "staff-1",
            new EmailAddress("office@school.example"),
            true,
            null,
            null,
            List.of("staff")));
  }

  protected final Visitor lms() {
    return signedIn(new Caller("lms-1", null, false, null, null, List.of("lms")));
  }

  /** Delivers a new event to each of the context's functions that subscribes to it. */
  protected final <T> Event heard(EventType<T> type, long aggregateVersion, T data) {
    return heard(event(type, aggregateVersion, data));
  }

  /** Delivers this very event, as a new message. */
  protected final Event heard(Event event) {
    assertThat(subscribers(event))
        .as("subscribers to " + event.type())
        .isNotEmpty()
        .allSatisfy(
            function ->
                assertThat(deliver(function, event, platform.newId(), 1))
                    .as("%s", platform.logs)
                    .isTrue());
    return event;
  }

  protected final <T> Event event(EventType<T> type, long aggregateVersion, T data) {
    return type.event(
        platform.newId(),
        platform.now(),
        new Cause("correlation", Cause.SYSTEM),
        "aggregate",
        aggregateVersion,
        data);
  }

  /** Delivers the context's own events back to it, until no more follow. */
  protected final Given settle() {
    while (settled < platform.published.size()) {
      Event event = platform.published.get(settled++);
      if (!subscribers(event).isEmpty()) {
        heard(event);
      }
    }
    return new Given();
  }

  /** One message from the queue "main". True if the function acknowledged it. */
  protected final boolean deliver(
      QueueFunction function, Event event, String messageId, int attempt) {
    return deliver(
        function,
        new Delivery(
            "arn:aws:sqs:::matricula-main",
            messageId,
            messageId,
            attempt,
            false,
            Json.write(Map.of("detail-type", event.type(), "detail", event))));
  }

  protected final boolean deliver(QueueFunction function, Delivery... batch) {
    List<?> records =
        Stream.of(batch)
            .map(
                each ->
                    Map.of(
                        "eventSourceARN",
                        each.queue(),
                        "messageId",
                        each.messageId(),
                        "receiptHandle",
                        each.receipt(),
                        "body",
                        each.body(),
                        "attributes",
                        Map.of("ApproximateReceiveCount", each.attempt()),
                        "messageAttributes",
                        each.redriven() ? Map.of(Queues.REDRIVEN, Map.of()) : Map.of()))
            .toList();
    return !function
        .invoke(Json.write(Map.of("Records", records)), "request", Duration.ofSeconds(30))
        .contains("itemIdentifier");
  }

  /**
   * Sends a command, in its newest version, as a state machine would. It throws if the command
   * fails.
   */
  protected final Answer command(String name, Object arguments) {
    TaskFunction tasks = functions(TaskFunction.class).get(0);
    Format<?> format =
        tasks.commands().stream()
            .filter(each -> each.name().equals(name))
            .findFirst()
            .orElseThrow();
    JsonObject message = Json.tree(arguments).getAsJsonObject();
    message.remove("command"); // a timer's task has both, and a sample has neither
    message.remove("version");
    new Sample(null, message).offer("commands", name, format.version());
    message.addProperty("command", name);
    message.addProperty("version", format.version());
    return new Answer(
        200, Map.of(), tasks.invoke(message.toString(), "request", Duration.ofSeconds(55)));
  }

  /** Lets time pass. */
  protected final Instant after(Duration time) {
    platform.sleep(time);
    return platform.now();
  }

  /** They are made on first use, so that a test can provide its ports and settings before. */
  protected final <T> List<T> functions(Class<T> sort) {
    if (functions == null) {
      functions =
          Stream.of(context.getClass().getClasses())
              .filter(LambdaFunction.class::isAssignableFrom)
              .sorted(Comparator.comparing(Class::getName))
              .map(this::make)
              .toList();
    }
    return functions.stream().filter(sort::isInstance).map(sort::cast).toList();
  }

  private LambdaFunction make(Class<?> function) {
    try {
      return (LambdaFunction) function.getConstructor(Platform.class).newInstance(platform);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private List<EventFunction> subscribers(Event event) {
    return functions(EventFunction.class).stream()
        .filter(each -> each.subscriptions().contains(event.type()))
        .toList();
  }

  /** Only a declared kind may be stored, since only those are held to their samples. */
  private void sample(List<Write> writes) {
    for (Item item : writes.stream().map(Write::item).filter(Objects::nonNull).toList()) {
      if (item.kind().equals(Outbox.EVENT.name())) {
        Event event = Outbox.EVENT.read(item);
        new Sample(null, event.data()).offer("events", event.type(), event.version());
      } else if (!item.kind().equals(InboxEntry.KIND.name())) {
        assertThat(context.kinds())
            .as("the kinds that the context declares")
            .map(Kind::name)
            .contains(item.kind());
        new Sample(item.key(), JsonParser.parseString(item.json()))
            .offer("items", item.kind(), item.format());
      }
    }
  }
}
