package dev.matricula.shared.queue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.platform.Queues;
import java.util.ArrayList;
import java.util.List;

/**
 * One arrival of a queue message. A repeat of the same event is another message; the same message
 * comes again only if it was not acknowledged.
 *
 * @param attempt counts from 1
 * @param redriven staff sent it back from the dead letters
 */
public record Delivery(
    String queue, String messageId, String receipt, int attempt, boolean redriven, String body) {
  /** The messages in an SQS event. */
  public static List<Delivery> batch(String input) {
    List<Delivery> deliveries = new ArrayList<>();
    for (JsonElement element :
        JsonParser.parseString(input).getAsJsonObject().getAsJsonArray("Records")) {
      JsonObject message = element.getAsJsonObject();
      deliveries.add(
          new Delivery(
              message.get("eventSourceARN").getAsString(),
              message.get("messageId").getAsString(),
              message.get("receiptHandle").getAsString(),
              message.getAsJsonObject("attributes").get("ApproximateReceiveCount").getAsInt(),
              message.get("messageAttributes") instanceof JsonObject attributes
                  && attributes.has(Queues.REDRIVEN),
              message.get("body").getAsString()));
    }
    return deliveries;
  }

  /** The event inside EventBridge's own envelope. */
  public Event event() {
    record BusMessage(Event detail) {}
    return Json.read(body, BusMessage.class).detail();
  }
}
