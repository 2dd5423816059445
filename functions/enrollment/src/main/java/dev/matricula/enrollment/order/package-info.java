/** A buyer's several seats, and the attendees who sit in them. */
@NullMarked
package dev.matricula.enrollment.order;

import org.jspecify.annotations.NullMarked;
