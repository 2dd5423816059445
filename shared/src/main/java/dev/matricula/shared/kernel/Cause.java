package dev.matricula.shared.kernel;

/** What set a piece of work off. Its events and log lines carry this. */
public record Cause(String correlationId, String actor) {
  public static final String SYSTEM = "system";
}
