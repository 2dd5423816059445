/** The inbox: a message that comes twice has its effect once. See docs/patterns/inbox.md. */
@NullMarked
package dev.matricula.shared.inbox;

import org.jspecify.annotations.NullMarked;
