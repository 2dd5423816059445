/**
 * The saga: commands that are safe to repeat, sent by a state machine. See docs/patterns/saga.md.
 */
@NullMarked
package dev.matricula.shared.saga;

import org.jspecify.annotations.NullMarked;
