/** The line for a seat. See docs/patterns/line.md. */
@NullMarked
package dev.matricula.enrollment.line;

import org.jspecify.annotations.NullMarked;
