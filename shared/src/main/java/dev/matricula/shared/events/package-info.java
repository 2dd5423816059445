/** The public events: the only things that contexts tell each other. */
@NullMarked
package dev.matricula.shared.events;

import org.jspecify.annotations.NullMarked;
