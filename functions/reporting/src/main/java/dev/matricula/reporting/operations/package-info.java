/** Health, dead letters and rebuilding. */
@NullMarked
package dev.matricula.reporting.operations;

import org.jspecify.annotations.NullMarked;
