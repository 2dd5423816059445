package dev.matricula.local.simulation;

import dev.matricula.local.world.Fault;
import dev.matricula.local.world.FaultPolicy;
import dev.matricula.local.world.World;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.store.Key;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A seed's faults. Each seed has only some kinds, each at its own rate, since a fault that is
 * always present hides the bugs that need its absence.
 */
final class RandomFaults implements FaultPolicy {
  private final World world;
  private final Map<Fault, Double> rates = new EnumMap<>(Fault.class);
  private final Map<Fault, Long> struck = new EnumMap<>(Fault.class);
  private final double interruptions;
  private final @Nullable List<String> trace;

  RandomFaults(World world, @Nullable List<String> trace) {
    this.world = world;
    this.trace = trace;
    for (Fault fault : Fault.values()) {
      boolean absent = world.random().nextBoolean();
      rates.put(fault, absent ? 0 : world.random().nextDouble() * highestRate(fault));
    }
    interruptions = world.random().nextDouble() * 0.3;
  }

  private static double highestRate(Fault fault) {
    return switch (fault) {
      case WEBHOOK_LOST -> 0.9;
      case STRAY_SAGA_COMMAND -> 0.6;
      case MESSAGE_DUPLICATED, MESSAGE_DELAYED, PROVIDER_OUTAGE -> 0.25;
      case STREAM_RECORD_LOST, BUS_REJECTS_ENTRY, CALL_REPLY_LOST, CONFLICT -> 0.15;
      default -> 0.05;
    };
  }

  /** Faults stop. Handlers still interleave. */
  void stop() {
    rates.clear();
  }

  Map<Fault, Long> struck() {
    return struck;
  }

  @Override
  public boolean strikes(Fault fault) {
    double rate = rates.getOrDefault(fault, 0.0);
    if (rate == 0 || world.random().nextDouble() >= rate) {
      return false;
    }
    struck.merge(fault, 1L, Long::sum);
    note(() -> "    FAULT " + Json.word(fault));
    return true;
  }

  @Override
  public boolean interrupts() {
    return world.random().nextDouble() < interruptions;
  }

  @Override
  public void note(Supplier<String> line) {
    if (trace != null) {
      String withShortIds = line.get().replaceAll("([0-9a-f]{4})[0-9a-f]{28}", "$1");
      trace.add(Key.sortable(world.now()).substring(6, 19) + "  " + withShortIds);
    }
  }
}
