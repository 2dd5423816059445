package dev.matricula.shared.events;

/** The age of the oldest event that a sweep found unpublished. */
public record OutboxLag(long seconds) {}
