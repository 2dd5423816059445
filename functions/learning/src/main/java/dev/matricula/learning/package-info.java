/** Access to a cohort, and completing it. */
@NullMarked
package dev.matricula.learning;

import org.jspecify.annotations.NullMarked;
