/** Promo codes, their uses, and quotes. */
@NullMarked
package dev.matricula.enrollment.promo;

import org.jspecify.annotations.NullMarked;
