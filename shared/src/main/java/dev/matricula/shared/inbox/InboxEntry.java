package dev.matricula.shared.inbox;

import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Proof that a message, or a request with an idempotency key, has been handled.
 *
 * @param reply for a request, its sealed first reply
 */
public record InboxEntry(String id, Instant expiresAt, @Nullable String reply) {
  public static final Kind<InboxEntry> KIND =
      Kind.of("mark", InboxEntry.class, entry -> key(entry.id())).expiring(InboxEntry::expiresAt);

  public static Key key(String id) {
    return new Key("mark#" + id, "mark");
  }
}
