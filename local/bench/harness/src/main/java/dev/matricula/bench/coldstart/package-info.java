/** Starts packaged functions as Lambda does, against the local stack. */
@NullMarked
package dev.matricula.bench.coldstart;

import org.jspecify.annotations.NullMarked;
