package dev.matricula.relay;

import dev.matricula.shared.json.Json;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.platform.Aws;
import java.util.List;
import java.util.stream.IntStream;
import software.amazon.awssdk.services.eventbridge.EventBridgeClient;
import software.amazon.awssdk.services.eventbridge.model.PutEventsRequestEntry;
import software.amazon.awssdk.services.eventbridge.model.PutEventsResultEntry;

/** The bus on EventBridge, where a 200 can still hold rejected entries. */
final class EventBridgeBus implements Bus {
  private final EventBridgeClient client;
  private final String name;

  EventBridgeBus(Aws aws, String name) {
    this.client = aws.client(EventBridgeClient.builder());
    this.name = name;
  }

  @Override
  public List<Event> publish(List<Event> events) {
    List<PutEventsResultEntry> results =
        client.putEvents(put -> put.entries(events.stream().map(this::entry).toList())).entries();
    return IntStream.range(0, events.size())
        .filter(i -> results.get(i).errorCode() == null)
        .mapToObj(events::get)
        .toList();
  }

  private PutEventsRequestEntry entry(Event event) {
    return PutEventsRequestEntry.builder()
        .eventBusName(name)
        .source(Event.SOURCE)
        .detailType(event.type())
        .detail(Json.write(event))
        .build();
  }
}
