/** A launch: thousands ask for the seats of one cohort at once. */
@NullMarked
package dev.matricula.bench.rush;

import org.jspecify.annotations.NullMarked;
