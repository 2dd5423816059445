/** Checks a deployed stack from outside, with no token and without touching the school's data. */
@NullMarked
package dev.matricula.local.smoke;

import org.jspecify.annotations.NullMarked;
