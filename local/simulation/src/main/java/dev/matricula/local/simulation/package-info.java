/** Seeded histories of a world under faults, checked against the promises at every commit. */
@NullMarked
package dev.matricula.local.simulation;

import org.jspecify.annotations.NullMarked;
