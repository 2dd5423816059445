/** Enrolling a spreadsheet of students. */
@NullMarked
package dev.matricula.enrollment.roster;

import org.jspecify.annotations.NullMarked;
