package dev.matricula.local.e2e;

import dev.matricula.local.stories.Demo;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.outbox.Event;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import software.amazon.awssdk.services.eventbridge.model.PutEventsRequest;
import software.amazon.awssdk.services.eventbridge.model.PutEventsRequestEntry;

/** The events that the shared stack's functions have put on the bus. */
final class Published {
  private Published() {}

  /** Each as the JSON that was sent. */
  static Stream<String> events() {
    return SharedStack.AWS_CALLS.stream()
        .flatMap(
            call ->
                call.request() instanceof PutEventsRequest put
                    ? put.entries().stream()
                    : Stream.empty())
        .map(PutEventsRequestEntry::detail);
  }

  static Set<String> types() {
    return events().map(json -> Json.read(json, Event.class).type()).collect(Collectors.toSet());
  }

  /** Waits until there is an event of each type about that aggregate. */
  static void await(String aggregateId, String... types) {
    Demo.await(
        () ->
            read()
                .filter(event -> event.aggregateId().equals(aggregateId))
                .map(Event::type)
                .toList(),
        seen -> seen.containsAll(List.of(types)));
  }

  private static Stream<Event> read() {
    return events().map(json -> Json.read(json, Event.class));
  }
}
