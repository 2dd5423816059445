package dev.matricula.shared.store;

import dev.matricula.shared.json.StoredAs;
import java.time.Instant;

/** Puts an item on an agenda: the sparse index through which sweeps find overdue work. */
public record Due(@StoredAs("agenda") String dueIndex, Instant at) {}
