/** Figures and timelines, built from events. */
@NullMarked
package dev.matricula.reporting.projections;

import org.jspecify.annotations.NullMarked;
