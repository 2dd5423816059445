/** Functions that consume a queue. */
@NullMarked
package dev.matricula.shared.queue;

import org.jspecify.annotations.NullMarked;
