package dev.matricula.reporting.operations;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.learning.AccessEvents;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A message that its consumer gave up on. It stays until staff redrive or discard it.
 *
 * @param queue the ARN of the queue that it came from
 */
@RecordBuilder
public record DeadLetter(
    String id,
    String queue,
    Instant receivedAt,
    @Nullable String type,
    @Nullable AccountId enrollmentId,
    String body)
    implements DeadLetterBuilder.With {
  public static final Kind<DeadLetter> KIND =
      Kind.of("dead_letter", DeadLetter.class, letter -> key(letter.id()));

  private static final Pattern ENROLLMENT = Pattern.compile("((?:enr|ord)_[0-9a-f]{32})");
  private static final Pattern TYPE = Pattern.compile("\"detail-type\"\\s*:\\s*\"([\\w.]{1,80})\"");

  static Key key(String id) {
    return new Key("dead_letters", id);
  }

  /** The body may be anything, so it is searched and not parsed. */
  static DeadLetter of(String id, String queue, Instant now, String body) {
    AccountId about = find(ENROLLMENT, body).map(AccountId::new).orElse(null);
    return new DeadLetter(id, queue, now, find(TYPE, body).orElse(null), about, body);
  }

  /** The part of the queue's name that is the same in every stack, such as "learning". */
  String queueName() {
    return queue.substring(queue.lastIndexOf('-') + 1);
  }

  /** Without the student it can still be redriven. A body that is not JSON is dropped whole. */
  DeadLetter erased() {
    if (AccessEvents.CLOSED.name().equals(type) && queueName().equals("webhooks")) {
      return this; // the LMS has yet to take them out, and cannot without the address
    }
    try {
      JsonElement message = Json.read(body, JsonElement.class);
      dropStudents(message);
      return withBody(message.isJsonObject() ? message.toString() : "erased");
    } catch (Refusal unreadable) {
      return withBody("erased");
    }
  }

  private static Optional<String> find(Pattern pattern, String body) {
    return pattern.matcher(body).results().findFirst().map(found -> found.group(1));
  }

  private static void dropStudents(JsonElement element) {
    if (element instanceof JsonObject object) {
      object.remove("student");
      object.remove("buyer");
      object.remove("payer");
      object.asMap().values().forEach(DeadLetter::dropStudents);
    } else if (element instanceof JsonArray array) {
      array.forEach(DeadLetter::dropStudents);
    }
  }
}
