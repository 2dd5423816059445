/** The rules of cohorts, seats, the line, enrollments and promo codes. */
@NullMarked
package dev.matricula.enrollment.domain;

import org.jspecify.annotations.NullMarked;
