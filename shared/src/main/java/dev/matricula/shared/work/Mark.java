package dev.matricula.shared.work;

import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Proof that a message or a keyed request was handled. It commits with the changes that it caused,
 * on condition that it is absent, so they commit once.
 *
 * @param reply for a request, its sealed first reply
 */
public record Mark(String id, Instant expiresAt, @Nullable String reply) {
  public static final Kind<Mark> KIND =
      Kind.of("mark", Mark.class, mark -> key(mark.id())).expiring(Mark::expiresAt);

  /** Far beyond the bus's day of retries and a queue's 14 days. */
  private static final Duration INBOX_LIFE = Duration.ofDays(400);

  public static Key key(String id) {
    return new Key("mark#" + id, "mark");
  }

  public static Mark inbox(String id, Instant now) {
    return new Mark(id, now.plus(INBOX_LIFE), null);
  }
}
