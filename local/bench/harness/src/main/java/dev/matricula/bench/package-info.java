/** The entry point of the benchmarks, and how they report. */
@NullMarked
package dev.matricula.bench;

import org.jspecify.annotations.NullMarked;
