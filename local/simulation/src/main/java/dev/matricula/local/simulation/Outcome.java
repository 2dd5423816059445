package dev.matricula.local.simulation;

import dev.matricula.local.simulation.oracle.Branch;
import dev.matricula.local.world.Fault;
import dev.matricula.shared.json.Json;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What one seed came to. {@code reached} has each event published and each route that said yes, and
 * {@code branches} each way that the rules went.
 */
public record Outcome(
    long seed,
    long steps,
    Map<Fault, Long> faults,
    Set<String> reached,
    Set<String> branches,
    List<String> breaches) {
  /** How many of the seeds reached each branch. */
  public static Map<String, Long> branchCounts(List<Outcome> outcomes) {
    Map<String, Long> counts = new TreeMap<>();
    Stream.of(Branch.values()).forEach(branch -> counts.put(Json.word(branch), 0L));
    outcomes.forEach(
        outcome -> outcome.branches.forEach(branch -> counts.merge(branch, 1L, Long::sum)));
    return counts;
  }
}
