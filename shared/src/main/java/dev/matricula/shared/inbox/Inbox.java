package dev.matricula.shared.inbox;

import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.unitofwork.Transactions;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Makes a repeated message harmless. Its entry commits with the changes that it caused, on
 * condition that the entry is absent, so the changes commit once.
 */
public final class Inbox {
  /** Far beyond the bus's day of retries and a queue's 14 days. */
  private static final Duration LIFE = Duration.ofDays(400);

  private Inbox() {}

  /** The entry is not read first: the common case costs no read, and the commit tells a repeat. */
  public static void once(Transactions transactions, String eventId, Consumer<UnitOfWork> useCase) {
    try {
      transactions.callUnlessPresent(
          InboxEntry.key(eventId),
          work -> {
            useCase.accept(work);
            if (work.hasChanges()) {
              record(work, eventId);
            }
            return true;
          });
    } catch (Transactions.Duplicate handledBefore) {
      transactions.log("INFO", "duplicate", Map.of("event_id", eventId));
    }
  }

  public static void record(UnitOfWork work, String id) {
    work.put(InboxEntry.KIND, new InboxEntry(id, work.now().plus(LIFE), null));
  }

  /** Those that have no entry. For effects outside the store, which no failed commit can undo. */
  public static <T> List<T> unhandled(UnitOfWork work, List<T> all, Function<T, String> id) {
    Function<T, Key> key = id.andThen(InboxEntry::key);
    work.prefetch(all.stream().map(key).toList());
    return Lists.without(all, each -> work.find(InboxEntry.KIND, key.apply(each)).isPresent());
  }
}
