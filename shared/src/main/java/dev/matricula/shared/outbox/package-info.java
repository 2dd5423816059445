/** The outbox: an event commits with the change that it tells of. See docs/patterns/outbox.md. */
@NullMarked
package dev.matricula.shared.outbox;

import org.jspecify.annotations.NullMarked;
