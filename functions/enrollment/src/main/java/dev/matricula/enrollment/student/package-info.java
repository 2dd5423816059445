/** A person across cohorts: correcting and erasing. */
@NullMarked
package dev.matricula.enrollment.student;

import org.jspecify.annotations.NullMarked;
