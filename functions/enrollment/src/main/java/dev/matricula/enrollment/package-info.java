/** Cohorts, seats and enrollments. Start at EnrollmentContext. */
@NullMarked
package dev.matricula.enrollment;

import org.jspecify.annotations.NullMarked;
