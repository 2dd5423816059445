/** Meters the real handlers of a world, and makes their calls take modelled time. */
@NullMarked
package dev.matricula.bench.model;

import org.jspecify.annotations.NullMarked;
