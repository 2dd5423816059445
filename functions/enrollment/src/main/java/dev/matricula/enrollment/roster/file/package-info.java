/** Turns CSV and .xlsx files into rows and the looks of cells. It knows no column's meaning. */
@NullMarked
package dev.matricula.enrollment.roster.file;

import org.jspecify.annotations.NullMarked;
