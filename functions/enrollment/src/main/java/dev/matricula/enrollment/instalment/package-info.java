/** Asks for the later parts of a price, and suspends whoever is too late. */
@NullMarked
package dev.matricula.enrollment.instalment;

import org.jspecify.annotations.NullMarked;
