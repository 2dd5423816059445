/** Creating, changing and cancelling cohorts. */
@NullMarked
package dev.matricula.enrollment.cohort;

import org.jspecify.annotations.NullMarked;
