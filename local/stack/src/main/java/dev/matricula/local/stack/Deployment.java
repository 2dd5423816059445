package dev.matricula.local.stack;

import java.util.Map;

/** A way to put the template on an emulator. */
public interface Deployment {
  /** Creates the stack or updates it, and returns once that is done. */
  void apply(Map<String, String> parameters);
}
