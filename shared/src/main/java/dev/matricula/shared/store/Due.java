package dev.matricula.shared.store;

import dev.matricula.shared.json.StoredAs;
import java.time.Instant;

/** Lists an item in a due index, through which sweeps find overdue work. */
public record Due(@StoredAs("agenda") String dueIndex, Instant at) {}
