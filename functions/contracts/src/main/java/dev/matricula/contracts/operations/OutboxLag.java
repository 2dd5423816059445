package dev.matricula.contracts.operations;

/** The age of the oldest event that a sweep found unpublished. */
public record OutboxLag(long seconds) {}
