package dev.matricula.shared.store;

import java.time.Instant;

/** Puts an item on an agenda: the sparse index through which sweeps find overdue work. */
public record Due(String dueIndex, Instant at) {}
