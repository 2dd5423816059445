package dev.matricula.local.simulation;

import dev.matricula.local.world.Fault;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What one seed came to. {@code reached} has each event published and each route that said yes. */
public record Outcome(
    long seed, long steps, Map<Fault, Long> faults, Set<String> reached, List<String> breaches) {}
