package dev.matricula.relay;

import com.amazonaws.services.lambda.runtime.events.StreamsEventResponse;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.lambda.LambdaFunction;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.platform.AwsPlatform;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.unitofwork.Transactions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Publishes each event as the outbox's stream shows its insert. */
public final class Relay extends LambdaFunction {
  public Relay() {
    this(new AwsPlatform());
  }

  public Relay(Platform platform) {
    super(platform);
  }

  @Override
  protected String handle(String input, Transactions transactions) {
    Map<String, Event> bySequence = new LinkedHashMap<>();
    for (JsonElement element :
        JsonParser.parseString(input).getAsJsonObject().getAsJsonArray("Records")) {
      JsonObject change = element.getAsJsonObject().getAsJsonObject("dynamodb");
      if (element.getAsJsonObject().get("eventName").getAsString().equals("INSERT")) {
        String json =
            change.getAsJsonObject("NewImage").getAsJsonObject("doc").get("S").getAsString();
        bySequence.put(change.get("SequenceNumber").getAsString(), Json.read(json, Event.class));
      }
    }
    List<Event> accepted = Publish.handle(platform, List.copyOf(bySequence.values()));
    int rejected = bySequence.size() - accepted.size();
    transactions.log("INFO", "relayed", Map.of("accepted", accepted.size(), "rejected", rejected));
    Set<String> out = accepted.stream().map(Event::eventId).collect(Collectors.toSet());
    bySequence.values().removeIf(event -> out.contains(event.eventId()));
    List<StreamsEventResponse.BatchItemFailure> failures =
        bySequence.keySet().stream().map(StreamsEventResponse.BatchItemFailure::new).toList();
    return Json.LAMBDA.toJson(new StreamsEventResponse(failures));
  }
}
