package dev.matricula.local.stories;

import dev.matricula.local.web.Server;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.platform.Web;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Stands where the school's LMS would, and keeps the webhooks about access that it is sent. */
public final class LmsInbox implements AutoCloseable {
  private final Collection<Web.Call> calls = new ConcurrentLinkedQueue<>();
  private final Server server =
      new Server(
          0,
          call -> {
            calls.add(call);
            return Reply.empty(204);
          });

  /** The stack's parameters that subscribe it. */
  public Map<String, String> parameters() {
    return Map.of("WebhookEndpoints", server.url() + "/hook access.*");
  }

  public List<Web.Call> calls() {
    return List.copyOf(calls);
  }

  /** The type of the newest event about that enrollment, or "nothing". */
  String newest(String enrollmentId) {
    return calls.stream()
        .map(call -> Json.read(String.valueOf(call.body()), Event.class))
        .filter(event -> event.aggregateId().equals(enrollmentId))
        .max(Comparator.comparingLong(Event::aggregateVersion))
        .map(Event::type)
        .orElse("nothing");
  }

  @Override
  public void close() {
    server.close();
  }
}
