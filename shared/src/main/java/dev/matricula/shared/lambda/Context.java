package dev.matricula.shared.lambda;

import dev.matricula.shared.store.Kind;
import java.util.List;

/**
 * Declares, in one file, all that a context is: the kinds that it stores and, as nested classes,
 * its functions with their routes, subscriptions and commands.
 */
public interface Context {
  List<Kind<?>> kinds();
}
