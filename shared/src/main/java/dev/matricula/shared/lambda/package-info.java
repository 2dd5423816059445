/** The adapters between Lambda and a context: for queues and for tasks. */
@NullMarked
package dev.matricula.shared.lambda;

import org.jspecify.annotations.NullMarked;
