/** Enrolling, extending, transferring and cancelling. */
@NullMarked
package dev.matricula.enrollment.enrollment;

import org.jspecify.annotations.NullMarked;
