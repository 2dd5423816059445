/** The saga of a held seat, with a class for each of its commands. */
@NullMarked
package dev.matricula.enrollment.saga;

import org.jspecify.annotations.NullMarked;
