package dev.matricula.local.e2e;

import dev.matricula.local.stack.Ports;
import dev.matricula.local.stack.Stack;
import java.util.Map;

/** One stack for all end-to-end tests. It stops with the JVM. */
final class SharedStack {
  static final Stack STACK = Stack.start(Ports.free(), Map.of());

  private SharedStack() {}
}
