/** What every function is, and how a context declares its own. */
@NullMarked
package dev.matricula.shared.lambda;

import org.jspecify.annotations.NullMarked;
