package dev.matricula.local.example;

import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.learning.AccessEvents;
import dev.matricula.contracts.learning.AccessFacts;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.Site;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.platform.StandardWebhooks;
import dev.matricula.shared.platform.Web;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that an LMS needs: it lets students in and out on two webhooks, and reports who has finished.
 * Deploy with {@code WebhookEndpoints="https://lms.example/hook access.*"}.
 */
public final class ExampleLms implements Site {
  /**
   * The newest word on one enrollment, course and address. {@code email} is absent after an
   * erasure.
   */
  private record Membership(String course, @Nullable String email, boolean open, long version) {}

  private final String secret;
  private final Map<String, Membership> memberships = new ConcurrentHashMap<>();

  public ExampleLms(String secret) {
    this.secret = secret;
  }

  @Override
  public Reply answer(Web.Call call) {
    String body = requireNonNullElse(call.body(), "");
    if (!StandardWebhooks.isSigned(secret, name -> Site.header(call.headers(), name), body)) {
      return Reply.empty(401);
    }
    Event event = Json.read(body, Event.class);
    AccessFacts access = Json.read(event.data(), AccessFacts.class);
    String course = requireNonNullElse(access.externalId(), access.cohortId().value());
    String email = access.student() == null ? null : access.student().email().value();
    // Webhooks repeat and overtake each other, so the higher version wins.
    memberships.merge(
        access.enrollmentId() + "/" + course + "/" + email,
        new Membership(course, email, event.is(AccessEvents.OPENED), event.aggregateVersion()),
        (known, fresh) -> fresh.version() > known.version() ? fresh : known);
    return Reply.empty(204);
  }

  /** Someone who left and came back has two enrollments, and is in if either is open. */
  public List<String> members(String course) {
    return memberships.values().stream()
        .filter(each -> each.open() && each.course().equals(course))
        .flatMap(each -> Stream.ofNullable(each.email()))
        .distinct()
        .sorted()
        .toList();
  }

  /** The client bears a token with the lms role. Reporting the same student twice is harmless. */
  public Response graduate(Client matricula, String cohortId, List<String> emails) {
    return matricula.post("/cohorts/" + cohortId + "/completions", Map.of("emails", emails));
  }
}
