package dev.matricula.local.simulation;

import dev.matricula.local.world.Fault;
import java.util.List;
import java.util.Map;

/** What one seed came to. */
public record Outcome(long seed, long steps, Map<Fault, Long> faults, List<String> breaches) {}
