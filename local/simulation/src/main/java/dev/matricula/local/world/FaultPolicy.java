package dev.matricula.local.world;

import java.util.function.Supplier;

/** Decides when things go wrong, and when one handler gives way to another. */
public interface FaultPolicy {
  /** Nothing goes wrong, and each handler runs to its end. */
  FaultPolicy NONE = fault -> false;

  boolean strikes(Fault fault);

  default boolean interrupts() {
    return false;
  }

  /** Told of everything that happens, for a trace. */
  default void note(Supplier<String> line) {}
}
