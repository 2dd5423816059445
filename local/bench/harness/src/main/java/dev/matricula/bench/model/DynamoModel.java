package dev.matricula.bench.model;

import dev.matricula.local.world.Scheduler;
import dev.matricula.shared.store.Contention;
import dev.matricula.shared.store.Write;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * DynamoDB under load. A transaction holds its items for as long as it takes, even if its
 * conditions then fail. One that overlaps it is cancelled, takes as long, and is charged too.
 */
public final class DynamoModel implements Timing {
  /** A partition takes 1,000 write units a second. */
  private static final Duration ONE_UNIT = Duration.ofMillis(1);

  private final Scheduler scheduler;
  private final Set<String> held = new HashSet<>();
  private final Map<String, Instant> paidOffAt = new HashMap<>();
  private int conflicts;
  private int throttles;

  public DynamoModel(Scheduler scheduler) {
    this.scheduler = scheduler;
  }

  @Override
  public void spend(Duration time) {
    scheduler.pause(time);
  }

  @Override
  public void transact(List<Write> writes, List<Units.Charge> charges) {
    List<String> items = writes.stream().map(write -> write.table() + "/" + write.key()).toList();
    boolean holds = begin(items, charges);
    spend(Timing.transaction(writes.size()));
    if (!holds) {
      throw new Contention(List.of());
    }
    end(items);
  }

  /** Whether a transaction gets its items. If so, it holds them until {@link #end}. */
  public boolean begin(List<String> items, List<Units.Charge> charges) {
    if (!afford(charges)) {
      throttles++;
      return false;
    } else if (items.stream().anyMatch(held::contains)) {
      conflicts++;
      return false;
    }
    held.addAll(items);
    return true;
  }

  public void end(List<String> items) {
    items.forEach(held::remove);
  }

  public int conflicts() {
    return conflicts;
  }

  public int throttles() {
    return throttles;
  }

  /** A partition earns its units evenly, and can save up one second's worth. */
  private boolean afford(List<Units.Charge> charges) {
    Instant now = scheduler.now();
    Map<String, Instant> after = new HashMap<>();
    for (Units.Charge charge : charges) {
      String partition = charge.table() + "/" + charge.partition();
      Instant from = after.getOrDefault(partition, paidOffAt.getOrDefault(partition, now));
      Duration cost = ONE_UNIT.multipliedBy(charge.units());
      after.put(partition, (from.isAfter(now) ? from : now).plus(cost));
    }
    if (after.values().stream().anyMatch(now.plusSeconds(1)::isBefore)) {
      return false;
    }
    paidOffAt.putAll(after);
    return true;
  }
}
