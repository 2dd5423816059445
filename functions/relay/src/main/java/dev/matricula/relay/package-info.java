/** Carries committed events from the outbox to the bus, at least once. */
@NullMarked
package dev.matricula.relay;

import org.jspecify.annotations.NullMarked;
