package dev.matricula.shared.testkit;

import dev.matricula.shared.outbox.EventFamily;
import dev.matricula.shared.outbox.EventType;
import dev.matricula.shared.store.Due;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Instant;

/** A record for the kit's own tests. */
public record Counter(String id, int count) {
  public static final Kind<Counter> KIND =
      Kind.of("counter", Counter.class, each -> key(each.id))
          .dueWhen(each -> each.count < 0 ? new Due("negative", Instant.EPOCH) : null);
  public static final EventType<Counter> RAISED =
      new EventFamily<>(Counter.class).add("counter.raised");

  public static Key key(String id) {
    return new Key("counters", id);
  }

  public static int read(UnitOfWork work, String id) {
    return work.find(KIND, key(id)).map(Counter::count).orElse(0);
  }

  /** Adds one and tells of it, so it is not safe to repeat. */
  public static int raise(UnitOfWork work, String id) {
    Counter next = new Counter(id, read(work, id) + 1);
    work.put(KIND, next);
    work.publish(RAISED, id, next.count, next);
    return next.count;
  }
}
