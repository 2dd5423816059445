package dev.matricula.notifications.webhooks;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.learning.AccessEvents;
import dev.matricula.notifications.mail.Mailbox;
import dev.matricula.shared.inbox.Inbox;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Unavailable;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.platform.StandardWebhooks;
import dev.matricula.shared.platform.Web;
import dev.matricula.shared.queue.EventFunction.Message;
import dev.matricula.shared.unitofwork.Failures;
import dev.matricula.shared.unitofwork.Transactions;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sends an event to each endpoint that wants it, at least once. */
public final class SendWebhooks {
  /** The secret's JSON. While the key is being changed, webhooks are signed with both. */
  public record Keys(String key, @Nullable String previousKey) {}

  private SendWebhooks() {}

  public static void handle(Transactions transactions, Message<?> message) {
    deliver(transactions, message.event(), null);
  }

  /** For events that name a student or a buyer, who may have been erased since. */
  public static <T> BiConsumer<Transactions, Message<T>> naming(Function<T, AccountId> named) {
    return (transactions, message) ->
        deliver(transactions, message.event(), named.apply(message.data()));
  }

  private static void deliver(Transactions transactions, Event event, @Nullable AccountId named) {
    Platform platform = transactions.platform();
    List<Endpoint> endpoints =
        Endpoint.parse(platform.option("ENDPOINTS").orElse("")).stream()
            .filter(each -> each.wants(event))
            .toList();
    List<Endpoint> due =
        transactions.call(work -> Inbox.unhandled(work, endpoints, each -> entryId(event, each)));
    // An LMS cannot take someone out without their address.
    if (named != null
        && !event.is(AccessEvents.CLOSED)
        && !due.isEmpty()
        && transactions.call(work -> Mailbox.of(work, named).isErased())) {
      event.data().getAsJsonObject().remove(named.isOrder() ? "buyer" : "student");
    }
    List<Endpoint> reached =
        platform.inParallel(due, each -> send(transactions, event, each)).stream()
            .flatMap(Optional::stream)
            .toList();
    // An endpoint that has the event is spared the retries that another needs.
    transactions.run(
        work ->
            Inbox.unhandled(work, reached, each -> entryId(event, each))
                .forEach(each -> Inbox.record(work, entryId(event, each))));
    if (reached.size() < due.size()) {
      throw new Unavailable("An endpoint has not taken the event");
    }
  }

  private static Optional<Endpoint> send(
      Transactions transactions, Event event, Endpoint endpoint) {
    Platform platform = transactions.platform();
    Keys keys = platform.secrets().read(platform.setting("WEBHOOK_SECRET"), Keys.class);
    String body = Json.write(event);
    List<String> secrets =
        Stream.of(keys.key(), keys.previousKey()).filter(Objects::nonNull).toList();
    Map<String, String> headers = StandardWebhooks.sign(secrets, event.eventId(), body);
    try {
      Web.Answer answer =
          platform.web().send(new Web.Call(endpoint.name(), "POST", endpoint.url(), headers, body));
      transactions.log(
          "INFO", "webhook", Map.of("endpoint", endpoint.name(), "status", answer.status()));
      return Optional.of(endpoint).filter(sent -> answer.succeeded());
    } catch (Unavailable down) {
      transactions.log("WARN", "webhook", Failures.describe(down));
      return Optional.empty();
    }
  }

  private static String entryId(Event event, Endpoint endpoint) {
    return event.eventId() + "#" + endpoint.name();
  }
}
