package dev.matricula.local.world;

/** The process dies here. It is an error, so that no handler's catch softens it. */
public final class Crash extends Error {
  public Crash() {
    super("crash", null, false, false);
  }
}
