package dev.matricula.local.audit;

import static java.util.Objects.requireNonNull;

import dev.matricula.local.stack.Tables;
import dev.matricula.shared.kernel.Unavailable;
import dev.matricula.shared.store.Item;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import org.awaitility.Awaitility;
import org.jspecify.annotations.Nullable;

/** Checks all of the promises. */
public final class Audit {
  /** No request lasts longer, so whoever joined this much earlier was in the line first. */
  private static final Duration LONGEST_REQUEST = Duration.ofSeconds(30);

  private Audit() {}

  /** For a state in which nothing is on its way. */
  public static Findings atRest(Snapshot state, Instant now) {
    Findings findings = new Findings();
    SeatPromises.always(
        state, enrollment -> enrollment.arrivedAt().plus(LONGEST_REQUEST), findings);
    OrderPromises.always(state, findings);
    MoneyPromises.always(state, findings);
    LearningPromises.always(state, findings);
    SeatPromises.atRest(state, now, findings);
    OrderPromises.atRest(state, findings);
    MoneyPromises.atRest(state, now, findings);
    InstalmentPromises.atRest(state, now, findings);
    RefundPromises.atRest(state, findings);
    EventPromises.atRest(state, findings);
    LearningPromises.atRest(state, findings);
    return findings;
  }

  /** What a running stack showed in every look for as long as the audit's patience lasted. */
  public record Result(int items, int looks, Findings findings) {
    public Set<String> breaches() {
      return findings.breaches();
    }
  }

  /** A scan is no snapshot, and messages may be on their way, so only what lasts is a breach. */
  public static Result of(Tables tables, Duration patience) {
    AtomicReference<Result> result = new AtomicReference<>(look(tables, Instant.now(), null));
    Instant end = Instant.now().plus(patience);
    Awaitility.await()
        .pollInSameThread()
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofSeconds(1))
        .forever()
        .until(
            () ->
                requireNonNull(result.get()).breaches().isEmpty()
                    || result
                        .updateAndGet(last -> look(tables, Instant.now(), last))
                        .breaches()
                        .isEmpty()
                    || Instant.now().isAfter(end));
    return requireNonNull(result.get());
  }

  /** One more look, after the last if there was one. */
  public static Result look(Tables tables, Instant now, @Nullable Result last) {
    List<Item> items = tables.everything();
    Findings findings = new Findings();
    try {
      findings = atRest(Snapshot.of(items), now);
    } catch (Unavailable unreadable) {
      findings.add("format", "an item", String.valueOf(unreadable.getMessage()));
    }
    if (last != null) {
      findings.keepThoseAlsoIn(last.findings());
    }
    return new Result(items.size(), last == null ? 1 : last.looks() + 1, findings);
  }
}
