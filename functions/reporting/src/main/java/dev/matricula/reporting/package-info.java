/** Projections, timelines, dead letters and health: what staff look at. */
@NullMarked
package dev.matricula.reporting;

import org.jspecify.annotations.NullMarked;
